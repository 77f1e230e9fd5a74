// Times the real window on one collection, and prints the milliseconds as JSON. With --query and
// --sort it times those, beside QSortFilterProxyModel. With --save it times a saved rerun.
// With --first-paint it starts as the program does, and prints a line once the first table is
// painted. With --listing it inspects a .cu file. With none of these it finds the longest stalls.

#include "models/items/run_table_model.h"
#include "models/session/keep_rerun.h"
#include "views/widgets/code_view.h"
#include "views/widgets/item_views.h"
#include "views/window/main_window.h"
#include "views/window/workbench.h"

#include <QApplication>
#include <QComboBox>
#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QTest>
#include <QThread>
#include <iostream>
#include <nlohmann/json.hpp>

using namespace ks;
using Figures = nlohmann::ordered_json;

namespace {

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

int columnOf(const QString &key)
{
    const std::vector<RunColumn> all = allRunColumns();
    return static_cast<int>(
        std::ranges::find_if(all, [&](RunColumn column) { return key == fieldOf(column).key; }) -
        all.begin());
}

/// A query as one would write it for a proxy: on the cells of the model below.
class QueryProxy : public QSortFilterProxyModel {
public:
    explicit QueryProxy(const QString &query) : m_terms(Query::parse(query).terms) {}

private:
    bool filterAcceptsRow(int row, const QModelIndex &) const override
    {
        using enum QueryTerm::Subject;
        return std::ranges::all_of(m_terms, [&](const QueryTerm &term) {
            const auto has = [&](RunColumn column) {
                return sourceModel()
                    ->index(row, static_cast<int>(column))
                    .data()
                    .toString()
                    .contains(term.text, Qt::CaseInsensitive);
            };
            switch (term.subject) {
            case Latency:
                return sourceModel()
                           ->index(row, static_cast<int>(RunColumn::Time))
                           .data(RawValueRole)
                           .toDouble() < term.number;
            case Family: return has(RunColumn::Family);
            case Gpu: return has(RunColumn::Gpu);
            case Implementation: return has(RunColumn::Implementation);
            default:
                return has(RunColumn::Operation) || has(RunColumn::Implementation) ||
                       has(RunColumn::Gpu);
            }
        });
    }

    std::vector<QueryTerm> m_terms;
};

class Bench {
public:
    explicit Bench(const QString &path)
    {
        m_window.show();
        showView("showRuns");
        note("Loading", [&] { m_window.open({path}); });
    }

    Figures timeQuery(const QString &query)
    {
        const Catalog &catalog = *workspace().catalog();
        const double model = medianOf([&] { filterRows(catalog, Query::parse(query)); }, [] {});
        const double repaint = medianOf(
            [&] {
                workspace().setQueryText(query);
                table()->viewport()->repaint();
            },
            [&] { workspace().setQueryText({}); });
        Figures figures = {{"rows", workspace().found().size()},
                           {"model", model},
                           {"repaint", repaint},
                           {"proxy", timeProxy(query, -1)}};
        workspace().setQueryText({});
        return figures;
    }

    Figures timeSort(const QString &key)
    {
        const Catalog &catalog = *workspace().catalog();
        Rows rows;
        const double model = medianOf(
            [&] { sortRows(catalog, rows, *fieldNamed(key.toStdString()), Qt::AscendingOrder); },
            [&] { rows = catalog.order; });
        const double repaint = medianOf(
            [&] {
                table()->sortByColumn(columnOf(key), Qt::AscendingOrder);
                QEventLoop loop;
                QObject::connect(qobject_cast<RunTableModel *>(table()->model()),
                                 &RunTableModel::sortedLate, &loop, &QEventLoop::quit);
                if (catalog.size() >= LatestJob::manyItems)
                    loop.exec();
                table()->viewport()->repaint();
            },
            [&] { table()->sortByColumn(-1, Qt::AscendingOrder); });
        return {{"rows", rows.size()},
                {"model", model},
                {"repaint", repaint},
                {"proxy", timeProxy({}, columnOf(key))}};
    }

    /// From the moment that a rerun is in the library until the table has been drawn with it.
    Figures timeSaving()
    {
        const CatalogPtr catalog = workspace().catalog();
        const Run run(*catalog, filterRows(*catalog, Query::parse("engine:native")).at(0));
        // Its samples are made up, as only the saving is timed.
        RerunOutcome outcome{
            .plan = *planRerun(run, {}),
            .device = wire::Device{.id = "cuda:0", .name = "Made-up GPU", .architecture = "sm_90"},
            .status = wire::Status::Passed,
            .cases = {{{1e6, 1e6}}},
            .startedAt = QDateTime::currentDateTimeUtc()};
        outcome.cases.resize(planRerun(run, {})->cases.size(), outcome.cases.front());
        const double shown = medianOf(
            [&] {
                QEventLoop loop;
                QObject::connect(&workspace(), &Workspace::pinsChanged, &loop, &QEventLoop::quit);
                workspace().reloadLibrary();
                loop.exec();
                QCoreApplication::processEvents();
                table()->viewport()->repaint();
            },
            [] {},
            [&] {
                outcome.cases[0].samplesNs[0] += 1000;
                keepRerun(run, outcome);
            });
        return {{"added", workspace().catalog()->size() - catalog->size()}, {"repaint", shown}};
    }

    Figures findStalls()
    {
        showView("showOperations");
        type("Typing in Operations");
        showView("showRuns");
        type("Typing");
        QScrollBar *bar = table()->verticalScrollBar();
        for (int step = 1; step <= 20; ++step)
            note("Scrolling", [&] { bar->setValue(bar->maximum() / 20 * step); });
        table()->setFocus();
        note("Selecting all", [&] { QTest::keyClick(table(), Qt::Key_A, Qt::ControlModifier); });
        note("Selecting all", [&] { QTest::keyClick(table(), Qt::Key_Down); });
        note("Selecting all", [&] { workspace().pin({0}, true); });
        visit(R"(^charts\d$)", "Charting");
        visit("^(show(Operations|Group|Overview|Messages|Queue|History|Sets|Rerun)|compare)$",
              "Other views");
        note("Other views", [&] { workspace().show(Page::Shapes); });
        showView("showRuns");
        for (int column = 0; column < table()->model()->columnCount(); ++column)
            note("Sorting", [&] { table()->sortByColumn(column, Qt::DescendingOrder); });
        table()->sortByColumn(columnOf("latency"), Qt::AscendingOrder);
        type("Typing while sorted");
        note("Reloading while sorted", [&] { workspace().reload(); });
        return m_stalls;
    }

private:
    Workspace &workspace() { return m_window.workspace(); }
    QTableView *table() const { return m_window.findChild<QTableView *>("runs"); }

    /// Turns the event loop until all work is done, and gives its longest turn.
    double settle()
    {
        const QList<LatestJob *> jobs = m_window.findChildren<LatestJob *>();
        double longest = 0;
        for (int calm = 0; calm < 20; ++calm) {
            longest = std::max(longest, millisecondsOf([] { QCoreApplication::processEvents(); }));
            if (workspace().isLoading() || std::ranges::any_of(jobs, &LatestJob::isBusy))
                calm = 0;
            QThread::msleep(1);
        }
        return longest;
    }

    void note(const char *activity, const std::function<void()> &action)
    {
        const double own = millisecondsOf(action);
        m_stalls[activity] = std::max({own, settle(), m_stalls.value(activity, 0.0)});
    }

    double medianOf(
        const std::function<void()> &work, const std::function<void()> &prepare,
        const std::function<void()> &justBefore = [] {})
    {
        std::array<double, 5> times{};
        for (double &time : times) {
            prepare();
            settle();
            justBefore();
            time = millisecondsOf(work);
        }
        std::ranges::sort(times);
        return times[times.size() / 2];
    }

    double timeProxy(const QString &query, int sortColumn)
    {
        settle();
        RunTableModel model(allRunColumns());
        model.setRuns(workspace().catalog(), workspace().catalog()->order);
        QueryProxy proxy(query);
        proxy.setSortRole(model.index(0, sortColumn).data(RawValueRole).isValid()
                              ? int{RawValueRole}
                              : int{Qt::DisplayRole});
        return millisecondsOf([&] {
            proxy.setSourceModel(&model);
            proxy.rowCount();
            proxy.sort(sortColumn);
        });
    }

    void type(const char *activity)
    {
        auto *search = m_window.findChild<QLineEdit *>("search");
        search->setFocus();
        for (const QString query : {"flash gpu:h100 m>64", "impl:triton latency<2ms"}) {
            for (const QChar key : query)
                note(activity, [&] { QTest::keyClick(search, key.toLatin1()); });
            note(activity, [&] { search->clear(); });
        }
    }

    /// Triggers each action of those names, and steps through the choices of what it shows.
    void visit(const QString &names, const char *activity)
    {
        static const QRegularExpression choices("Option$|^sampleView$|^setKind$|^folding$");
        for (QAction *action : m_window.findChildren<QAction *>(QRegularExpression(names))) {
            note(activity, [&] { action->trigger(); });
            for (QComboBox *box : m_window.findChildren<QComboBox *>(choices)) {
                for (int item = 1; item < box->count() && box->isVisible(); ++item)
                    note(activity, [&] { QTest::keyClick(box, Qt::Key_Down); });
            }
        }
        showView("showRuns");
    }

    void showView(const char *action)
    {
        note("Other views", [&] { m_window.findChild<QAction *>(action)->trigger(); });
    }

    MainWindow m_window;
    Figures m_stalls = Figures::object();
};

/// Ends the program once the table of operations has been painted with rows in it.
class FirstPaint : public QObject {
protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const auto *table = event->type() == QEvent::Paint
                                ? qobject_cast<QTableView *>(watched->parent())
                                : nullptr;
        if (table && table->model()->rowCount() > 0) {
            QTimer::singleShot(0, this, [rows = table->model()->rowCount()] {
                std::cout << rows << '\n' << std::flush;
                std::_Exit(0);
            });
        }
        return false;
    }
};

/// Gives the longest stall until a file's machine code shows, and then of scrolling and linking.
Figures timeListing(const QString &path)
{
    MainWindow window;
    window.show();
    window.findChild<Workbench *>()->inspectKernels(path);
    auto *assembly = window.findChild<CodeView *>("inspectAssembly");
    auto *source = window.findChild<CodeView *>("inspectCode");
    double showing = 0, scrolling = 0;
    for (int idle = 0; idle < 20; idle += assembly->listing().rows.empty() ? 0 : 1) {
        showing = std::max(showing, millisecondsOf([] { QCoreApplication::processEvents(); }));
        QThread::msleep(2);
    }
    for (int step = 1; step <= 200; ++step) {
        scrolling = std::max(scrolling, millisecondsOf([&] {
                                 assembly->verticalScrollBar()->setValue(
                                     assembly->verticalScrollBar()->maximum() * step / 200);
                                 assembly->repaint();
                             }));
    }
    const double linking = millisecondsOf([&] {
        Q_EMIT source->placesChosen(source->listing().rows.at(10).places);
        window.repaint();
    });
    return {{"lines", assembly->listing().rows.size()},
            {"showing", showing},
            {"scrolling", scrolling},
            {"linking", linking}};
}

} // namespace

int main(int argc, char **argv)
try {
    const QApplication application(argc, argv);
    QCommandLineParser line;
    line.addOptions({{"query", "A query to time.", "Q"},
                     {"sort", "A column to sort by.", "KEY"},
                     {"save", "Times a saved rerun."},
                     {"listing", "Times a listing of machine code."},
                     {"first-paint", "Ends at the first painted table."}});
    line.process(application);
    if (line.isSet("first-paint")) {
        FirstPaint watcher;
        qApp->installEventFilter(&watcher);
        MainWindow window;
        window.open(line.positionalArguments());
        window.show();
        return QApplication::exec();
    }
    if (line.isSet("listing")) {
        std::cout << timeListing(line.positionalArguments().value(0)) << '\n';
        return 0;
    }
    Bench bench(line.positionalArguments().value(0));
    Figures figures;
    for (const QString &query : line.values("query"))
        figures[query.toStdString()] = bench.timeQuery(query);
    for (const QString &key : line.values("sort"))
        figures[key.toStdString()] = bench.timeSort(key);
    if (line.isSet("save"))
        figures = bench.timeSaving();
    std::cout << (figures.empty() ? bench.findStalls() : figures) << '\n';
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
