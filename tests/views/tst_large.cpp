// With enough runs, and samples, that the panes work away from the main thread.

#include "models/items/roles.h"
#include "models/items/run_columns.h"
#include "models/manifest/writing.h"
#include "models/present/plots/thinning.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/views/window_driver.h"

#include "views/browse/runs_page.h"
#include "views/widgets/item_views.h"
#include <QApplication>

#include <QComboBox>
#include <QTreeWidget>

using namespace ks;
using namespace ks::test;

namespace {

constexpr int manyRuns = 21'000;

void waitForJobs(const WindowDriver &ui)
{
    settle();
    if (!QTest::qWaitFor(
            [&] {
                return std::ranges::none_of(ui.window.findChildren<LatestJob *>(),
                                            &LatestJob::isBusy);
            },
            120'000))
        qFatal("A job does not end.");
    settle();
}

/// One group. Run i takes 100,000 + i ns, and the file has them in another order.
QByteArray oneLargeGroup()
{
    const nlohmann::json example = bundle("@name", 777'777);
    const QByteArray line = jsonLines({example["run"]});
    QByteArray all = jsonLines({example["protocol"], example["environment"]});
    for (int i = 0; i < manyRuns; ++i) {
        const int own = i * 11 % manyRuns;
        all +=
            QByteArray(line)
                .replace("777777", QByteArray::number(100'000 + own))
                .replace("@name", (own % 3 == 0 ? "third-" : "other-") + QByteArray::number(own));
    }
    return all;
}

} // namespace

class LargeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }

    void onlyTheLatestJobIsDelivered()
    {
        LatestJob job(nullptr);
        std::promise<void> release;
        QList<int> delivered;
        const auto deliver = [&](int number) { delivered << number; };
        job.run(
            LatestJob::manyItems,
            [held = release.get_future().share()] {
                held.wait();
                return 1;
            },
            deliver);
        job.run(LatestJob::manyItems, [] { return 2; }, deliver);
        job.run(LatestJob::manyItems, [] { return 3; }, deliver);
        release.set_value();
        QTRY_VERIFY(!job.isBusy());
        job.run(LatestJob::manyItems, [] { return 4; }, deliver);
        job.run(1, [] { return 5; }, deliver);
        settle();
        QCOMPARE(delivered, QList({3, 5}));
    }

    void thinningKeepsTheExtremesAndTheSelectedRun()
    {
        for (const Series::Shape shape : {Series::Shape::Dots, Series::Shape::Line}) {
            Plot plot{.series = {{shape}}, .selected = 54'321};
            for (Row i = 0; i < 100'000; ++i)
                plot.series[0].marks.push_back(
                    {1.0 + i, i == 777 ? 1e6 : 10.0 + i % 7, NAN, NAN, i});
            const Plot thin = thinned(plot);
            const std::vector<Mark> &marks = thin.series[0].marks;
            QVERIFY(marks.size() < 20'000 && std::ranges::is_sorted(marks, {}, &Mark::x));
            for (const Row row : {0, 777, 54'321, 99'999})
                QCOMPARE(std::ranges::count(marks, row, &Mark::run), 1);
            VERIFY_CONTAINS(thin.caption, "of 100,000 points are drawn");
        }
    }

    void aColumnThatStandsForSeveralIsNoRuns()
    {
        Plot plot{.series = {{Series::Shape::Columns}}};
        for (Row i = 0; i < 100'000; ++i)
            plot.series[0].marks.push_back({1.0 * i, 0, 1.0 + i, 1.0 + i, i});
        const std::vector<Mark> marks = thinned(plot).series[0].marks;
        QVERIFY(marks.size() < 20'000);
        double reached = 0;
        for (const Mark &mark : marks) {
            QCOMPARE(mark.x, std::exchange(reached, mark.x2));
            QCOMPARE(mark.run.has_value(), mark.x2 == mark.x + 1);
        }
        QCOMPARE(reached, 100'000);
        VERIFY_CONTAINS(marks[1].note, "48 bars drawn as one, from 2");
    }

    void anExportDuringASortHasItsOrder()
    {
        const Folder folder;
        WindowDriver ui;
        ui.open({folder.write("runs", oneLargeGroup())});
        auto *browser = ui.window.findChild<RunsPage *>();
        ui.table()->sortByColumn(static_cast<int>(RunColumn::Time), Qt::DescendingOrder);
        QCOMPARE(Run(*ui.window.workspace().catalog(), browser->sortedRows().front()).externalId(),
                 "other-20999");
    }

    void everyPaneFollowsSearchesSortsAndReloads()
    {
        const Folder folder;
        WindowDriver ui;
        ui.open({folder.write("runs", oneLargeGroup())});
        QCOMPARE(ui.rows(), manyRuns);
        const auto topRun = [&] {
            return Run(*ui.window.workspace().catalog(),
                       ui.table()->model()->index(0, 0).data(RunRole).toUInt())
                .externalId();
        };
        ui.clickHeader("Time");
        ui.clickHeader("Time");
        waitForJobs(ui);
        QCOMPARE(topRun(), "other-20999");
        QCOMPARE(ui.table()->rowAt(0), 0);

        ui.search("third sta");
        waitForJobs(ui);
        QCOMPARE(ui.rowText("completions", 0), "status:|");
        ui.search("third");
        QCOMPARE(ui.rows(), manyRuns / 3);
        QCOMPARE(topRun(), "third-20997");
        waitForJobs(ui);
        QCOMPARE(ui.find<QTreeWidget>("facets")->topLevelItem(0)->child(0)->text(1), "7,000");

        ui.press("Alt+3");
        waitForJobs(ui);
        VERIFY_CONTAINS(ui.plot("runsChart").caption, "7,000 runs.");
        ui.press("Ctrl+1");
        waitForJobs(ui);
        QCOMPARE(ui.cellText("operations", 0, "Runs"), "7,000");
        QCOMPARE(ui.cellText("operations", 0, "Best time"), "100 µs");
        ui.press("Ctrl+4");
        waitForJobs(ui);
        QCOMPARE(ui.rows("ranking"), manyRuns);
        double counted = 0;
        for (const Mark &bin : marksOf(ui.plot("distribution"), Series::Shape::Columns))
            counted += bin.y2;
        QCOMPARE(counted, manyRuns);
        ui.press("Ctrl+5");
        waitForJobs(ui);
        VERIFY_CONTAINS(ui.text("overview"), "21,000");
        ui.search({});
        ui.press("Ctrl+2");
        waitForJobs(ui);
        VERIFY_CONTAINS(ui.plot("runsChart").caption, "of 21,000 points are drawn");
        ui.press("Ctrl+3");
        waitForJobs(ui);
        VERIFY_CONTAINS(ui.find<QComboBox>("baselineSet")->currentText(), "(runs: 21,000)");

        ui.press("Ctrl+2");
        ui.trigger("reload");
        ui.waitForLoading();
        waitForJobs(ui);
        QCOMPARE(topRun(), "other-20999");
    }

    void manySamplesAreDrawn()
    {
        const Folder folder;
        const std::string samples = nlohmann::json(std::vector<int>(30'000, 10)).dump();
        folder.write("samples.json", QByteArray::fromStdString(samples));
        const nlohmann::json raw = {{"uri", "samples.json"},
                                    {"digest", Digest::of({samples}).toString()}};
        WindowDriver ui;
        ui.open({folder.write(
            "run", jsonLines({bundle("a", 10,
                                     {{"timing", {{"samples", 30'000}, {"rawSamples", raw}}}})}))});
        waitForJobs(ui);
        QCOMPARE(ui.plot("runsChart").y.rows, QStringList("unknown\n30,000 samples"));
        ui.choose("runsChartKind", "Samples");
        waitForJobs(ui);
        ui.choose("runsChartOption", "Histogram");
        waitForJobs(ui);
        QCOMPARE(ui.plot("runsChart").series[0].marks[0].y2, 30'000);
        ui.choose("runsChartOption", "In order");
        waitForJobs(ui);
        VERIFY_CONTAINS(ui.plot("runsChart").caption, "of 30,000 points are drawn");
    }
};

ADD_SUITE(LargeTest, QApplication)
#include "tst_large.moc"
