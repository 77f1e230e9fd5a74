#include "tests/views/window_driver.h"

#include "models/store/settings.h"
#include "tests/support/program.h"
#include "tests/support/reruns.h"
#include "views/widgets/figure_views.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QTest>
#include <QTextEdit>
#include <QTreeWidget>

namespace ks::test {
namespace {

QStringList labelsIn(const QWidget *widget);

QStringList labelsIn(const QLayout *layout)
{
    const auto *grid = qobject_cast<const QGridLayout *>(layout);
    std::map<std::pair<int, int>, QLayoutItem *> items;
    for (int index = 0; index < layout->count(); ++index) {
        int row = index, column = 0, span = 0;
        if (grid)
            grid->getItemPosition(index, &row, &column, &span, &span);
        items[{row, column}] = layout->itemAt(index);
    }
    QStringList texts;
    for (const auto &[place, item] : items) {
        if (item->widget())
            texts << labelsIn(item->widget());
        else if (item->layout())
            texts << labelsIn(item->layout());
    }
    return texts;
}

QStringList labelsIn(const QWidget *widget)
{
    if (!widget->isVisible())
        return {};
    if (const auto *label = qobject_cast<const QLabel *>(widget))
        return {label->text()};
    if (qobject_cast<const ChipRow *>(widget))
        return {widget->accessibleName()};
    if (const auto *area = qobject_cast<const QScrollArea *>(widget))
        return labelsIn(area->widget());
    return widget->layout() ? labelsIn(widget->layout()) : QStringList();
}

/// Returns the middle of the row's first visible cell, after scrolling to it.
QPoint revealRow(QTableView *view, int row)
{
    const QModelIndex index = view->model()->index(row, view->columnAt(1));
    view->scrollTo(index);
    return view->visualRect(index).center();
}

} // namespace

void startAfresh()
{
    useFreshHome();
    qputenv("KERNELSCOPE_CUDA_MODULE", "/nowhere.so");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    Settings settings;
    settings.clear();
    settings.setLanguage("en");
    settings.setValue("layout/view", static_cast<int>(Page::Runs));
}

void settle()
{
    // One redraw can ask for a layout, and that for another redraw.
    for (int round = 0; round < 3; ++round)
        QTest::qWait(1);
}

WindowDriver::WindowDriver()
{
    window.resize(1366, 768);
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not appear.");
    testNewModels();
    QObject::connect(&workspace(), &Workspace::pageChanged, &window, [this] { testNewModels(); });
}

void WindowDriver::testNewModels()
{
    for (QAbstractItemView *view : window.findChildren<QAbstractItemView *>()) {
        if ((qobject_cast<QTableView *>(view) || view->objectName() == "histories") &&
            !view->findChild<QAbstractItemModelTester *>())
            new QAbstractItemModelTester(view->model(), view);
    }
}

int WindowDriver::prominenceOf(const QObject *object)
{
    const auto *widget = qobject_cast<const QWidget *>(object);
    if (!widget || !widget->isVisible())
        return 0;
    return widget->window() == QApplication::activeModalWidget() ? 2 : 1;
}

QString WindowDriver::selectedId()
{
    const std::optional<Run> run = workspace().selectedRun();
    return run ? run->externalId() : QString();
}

bool WindowDriver::shows(const QString &name) const
{
    return std::ranges::any_of(window.findChildren<QWidget *>(name), &QWidget::isVisible);
}

QString WindowDriver::labels(const QString &name) const
{
    return labelsIn(find<QWidget>(name)).join('|');
}

QString WindowDriver::details() const
{
    if (!shows("details"))
        trigger("unfoldAll");
    return text("details").simplified();
}

QString WindowDriver::text(const QString &name) const
{
    const auto *widget = find<QWidget>(name);

    const auto *pane = qobject_cast<const QTextEdit *>(widget);
    const QVariant plain = widget->property("plainText");
    return pane ? pane->toPlainText()
                : (plain.isValid() ? plain : widget->property("text")).toString();
}

void WindowDriver::open(const QStringList &paths)
{
    window.open(paths);
    waitForLoading();
}

void WindowDriver::waitForLoading() const
{
    if (!QTest::qWaitFor([this] { return find<QWidget>("cancelLoading")->isHidden(); }, 120'000))
        qFatal("Loading did not end.");
    settle();
}

void WindowDriver::waitForDevices()
{
    QTRY_VERIFY_WITH_TIMEOUT(workspace().reruns().devices(), patience);
    settle();
}

void WindowDriver::waitForReruns(std::size_t count)
{
    QTRY_VERIFY_WITH_TIMEOUT(
        !workspace().reruns().job() && localRuns(*workspace().catalog()).size() == count, patience);
    waitForLoading();
}

void WindowDriver::search(const QString &query) const
{
    find<QLineEdit>("search")->clear();
    find<QLineEdit>("search")->setFocus();
    QTest::keyClicks(find<QLineEdit>("search"), query);
    settle();
}

void WindowDriver::click(const QString &name) const
{
    QVERIFY2(shows(name), qPrintable(name));
    QTest::mouseClick(find<QAbstractButton>(name), Qt::LeftButton);
    settle();
}

void WindowDriver::clickRow(int row, const QString &name) const
{
    QTableView *view = table(name);
    QVERIFY2(view->isVisible(), qPrintable(name));
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, revealRow(view, row));
    settle();
}

void WindowDriver::doubleClickRow(int row, const QString &name) const
{
    clickRow(row, name);
    QTest::mouseDClick(table(name)->viewport(), Qt::LeftButton, {}, revealRow(table(name), row));
    settle();
}

void WindowDriver::clickHeader(const QString &title, const QString &name) const
{
    QHeaderView *header = table(name)->horizontalHeader();
    for (int section = 0; section < header->count(); ++section) {
        if (header->model()->headerData(section, Qt::Horizontal) == title) {
            const int middle =
                header->sectionViewportPosition(section) + header->sectionSize(section) / 2;
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {middle, header->height() / 2});
        }
    }
}

QTreeWidgetItem *WindowDriver::item(const QString &tree, const QString &text) const
{
    const QList<QTreeWidgetItem *> found =
        find<QTreeWidget>(tree)->findItems(text, Qt::MatchRecursive);
    if (found.isEmpty())
        qFatal("%s has no item %s", qPrintable(tree), qPrintable(text));
    return found.first();
}

void WindowDriver::clickItem(const QString &tree, const QString &text,
                             Qt::KeyboardModifiers keys) const
{
    auto *view = find<QTreeWidget>(tree);
    view->scrollToItem(item(tree, text));
    QTest::mouseClick(view->viewport(), Qt::LeftButton, keys,
                      view->visualItemRect(item(tree, text)).center());
    settle();
}

QStringList WindowDriver::itemsUnder(const QString &tree, const QString &heading) const
{
    QStringList texts;
    for (const QTreeWidgetItem *parent :
         find<QTreeWidget>(tree)->findItems(heading, Qt::MatchExactly)) {
        for (int row = 0; row < parent->childCount() && !parent->isHidden(); ++row) {
            if (const QTreeWidgetItem *child = parent->child(row); !child->isHidden())
                texts << (child->text(0) + ' ' + child->text(1)).trimmed();
        }
    }
    return texts;
}

std::vector<Mark> marksOf(const Plot &plot, Series::Shape shape)
{
    std::vector<Mark> marks;
    for (const Series &series : plot.series) {
        if (series.shape == shape)
            marks.insert(marks.end(), series.marks.begin(), series.marks.end());
    }
    return marks;
}

QStringList letteringOf(const Plot &plot)
{
    QStringList texts;
    for (const PlotLabel &label : plot.labels)
        texts << label.text;
    for (const Series &series : plot.series) {
        if (!series.name.isEmpty())
            texts << series.name;
    }
    return texts;
}

QStringList childProcesses()
{
    QStringList ids;
    const QString parent = QString("PPid:\t%1\n").arg(QCoreApplication::applicationPid());
    for (const QString &id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile status("/proc/" + id + "/status");
        if (status.open(QIODevice::ReadOnly) && status.readAll().contains(parent.toUtf8()))
            ids << id;
    }
    return ids;
}

void WindowDriver::trigger(const QString &action) const
{
    find<QAction>(action)->trigger();
    settle();
}

void WindowDriver::press(const QString &keys) const
{
    QTest::keySequence(window.focusWidget(), QKeySequence(keys));
    settle();
}

void WindowDriver::choose(const QString &name, const QString &text) const
{
    auto *box = find<QComboBox>(name);
    QVERIFY2(box->isVisible(), qPrintable(name));
    const int wanted = box->findText(text, Qt::MatchContains);
    if (wanted < 0)
        qFatal("%s has no item %s", qPrintable(name), qPrintable(text));
    while (box->currentIndex() != wanted)
        QTest::keyClick(box, box->currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    settle();
}

void WindowDriver::nameFile(const QString &path) const
{
    auto *name = find<QFileDialog>()->findChild<QLineEdit *>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    settle();
    window.centralWidget()->activateWindow();
    settle();
}

void WindowDriver::clickCell(int row, const QString &column) const
{
    const QModelIndex index = cell("runs", row, column);
    table()->scrollTo(index);
    QTest::mouseClick(table()->viewport(), Qt::LeftButton, {}, table()->visualRect(index).center());
    settle();
}

QModelIndex WindowDriver::cell(const QString &name, int row, const QString &column) const
{
    const QAbstractItemModel *model = table(name)->model();
    for (int section = 0; section < model->columnCount(); ++section) {
        if (model->headerData(section, Qt::Horizontal) == column)
            return model->index(row, section);
    }
    qFatal("%s has no column %s", qPrintable(name), qPrintable(column));
}

QString WindowDriver::columnText(const QString &name, const QString &column) const
{
    QStringList cells;
    for (int row = 0; row < rows(name); ++row)
        cells << cellText(name, row, column);
    return cells.join('|');
}

QStringList WindowDriver::columns(const QString &name) const
{
    const QTableView *view = table(name);
    QStringList titles;
    for (int section = 0; section < view->model()->columnCount(); ++section) {
        if (!view->isColumnHidden(section))
            titles << view->model()->headerData(section, Qt::Horizontal).toString();
    }
    return titles;
}

QString WindowDriver::rowText(const QString &name, int row, const QModelIndex &parent) const
{
    const auto *view = find<QAbstractItemView>(name);
    const auto *grid = qobject_cast<const QTableView *>(view);
    QStringList cells;
    for (int column = 0; column < view->model()->columnCount(); ++column) {
        if (!grid || !grid->isColumnHidden(column))
            cells << view->model()->index(row, column, parent).data().toString();
    }
    return cells.join('|');
}

} // namespace ks::test
