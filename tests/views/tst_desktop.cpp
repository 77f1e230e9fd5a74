// What the window remembers, and how it suits its user: theme, language and keyboard.

#include "tests/views/window_driver.h"

#include "models/store/settings.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QTextBrowser>

using namespace ks;
using namespace ks::test;

namespace {

void acceptSettings(const WindowDriver &ui)
{
    ui.find<QDialogButtonBox>()->button(QDialogButtonBox::Ok)->click();
    settle();
    ui.waitForLoading();
}

/// Also chooses the hosts as the sets to compare, so that there is more to lose.
void compareTwoRuns(WindowDriver &ui)
{
    ui.open({});
    ui.search("rmsnorm");
    ui.press("Ctrl+3");
    ui.choose("setKind", "Hosts");
    ui.press("Ctrl+2");
    ui.clickRow(3);
    ui.press("Ctrl+B");
    ui.clickRow(2);
    ui.press("Ctrl+E");
}

QSplitter *pageSplitter(const WindowDriver &ui)
{
    return ui.find<QWidget>("runsPage")->findChild<QSplitter *>();
}

QList<QAction *> actionsIn(const QWidget *menu)
{
    QList<QAction *> all;
    for (QAction *action : menu->actions()) {
        if (const QMenu *inner = QMenu::menuInAction(action))
            all << actionsIn(inner);
        else if (!action->isSeparator())
            all << action;
    }
    return all;
}

} // namespace

class DesktopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }

    void theNextLaunchHasTheLayoutAndTheRecentFiles()
    {
        QList<int> sizes;
        QSize windowSize;
        {
            WindowDriver ui;
            ui.open({m_folder.write("a & b.jsonl", jsonLines({bundle("a", 10)}))});
            ui.press("Alt+6, F9");
            const QList<int> usual = pageSplitter(ui)->sizes();
            QSplitterHandle *handle = pageSplitter(ui)->handle(1);
            QTest::mousePress(handle, Qt::LeftButton);
            QTest::mouseMove(handle, handle->rect().center() - QPoint(0, 90));
            QTest::mouseRelease(handle, Qt::LeftButton);
            sizes = pageSplitter(ui)->sizes();
            QVERIFY(sizes.first() < usual.first() - 50);
            windowSize = ui.window.size();
            ui.table()->horizontalHeader()->moveSection(0, 3);
            ui.window.close();
        }
        WindowDriver ui;
        ui.open({});
        // Newer versions of Qt shrink a restored window to the screen.
        ui.window.resize(windowSize);
        settle();
        ui.search("batched");
        QCOMPARE(ui.find<QComboBox>("runsChartKind")->currentText(), "Roofline");
        ui.search({});
        QVERIFY(!ui.find<QWidget>("facets")->isVisible());
        QCOMPARE(pageSplitter(ui)->sizes().first() / 10, sizes.first() / 10);
        QCOMPARE(ui.table()->horizontalHeader()->logicalIndex(0), 1);
        VERIFY_CONTAINS(ui.find<QAction>("recent0")->text(), "a && b.jsonl");
        ui.press("Ctrl+Alt+1");
        ui.waitForLoading();
        QCOMPARE(ui.rows(), 1);
        ui.press("Ctrl+0");
        QVERIFY(ui.find<QWidget>("facets")->isVisible());
    }

    void damagedSettingsFallBackOnTheUsual()
    {
        for (const char *key : {"layout/columns", "layout/across", "layout/window", "layout/view",
                                "marginPercent", "theme", "language"})
            Settings().setValue(key, "../nonsense");
        WindowDriver ui;
        ui.open({});
        ui.press("Ctrl+2");
        QCOMPARE(ui.columns("runs").join('|'),
                 "Rank|Operation|Shape|Implementation|GPU|Time|Behind|Speed of light|Flags");
        QCOMPARE(ui.window.workspace().margin(), 0.05);
    }

    void aChangedFileOrFolderIsReloadedAndKeepsTheSelection()
    {
        const QString file =
            m_folder.write("watched.jsonl", jsonLines({bundle("a", 10), bundle("b", 20)}));
        m_folder.write("tree/deep/1.jsonl", jsonLines({bundle("c", 30)}));
        QDir().mkpath(m_folder.path("tree/empty"));
        WindowDriver ui;
        ui.open({file, m_folder.path("tree")});
        ui.press("Ctrl+2");
        ui.clickRow(1);
        writeFile(file, jsonLines({bundle("a", 10), bundle("b", 20), bundle("d", 5)}));
        QTRY_COMPARE(ui.rows(), 4);
        QCOMPARE(ui.table()->currentIndex().row(), 2);
        m_folder.write("tree/deep/2.jsonl", jsonLines({bundle("e", 50)}));
        QTRY_COMPARE(ui.rows(), 5);
        m_folder.write("tree/empty/3.jsonl", jsonLines({bundle("f", 60)}));
        QTRY_COMPARE(ui.rows(), 6);

        ui.press("Ctrl+B");
        QFile::remove(file);
        QTRY_COMPARE(ui.rows(), 3);
        QVERIFY(ui.table()->isVisible());
        writeFile(file, jsonLines({bundle("b", 20)}));
        QTRY_COMPARE(ui.rows(), 4);
        QCOMPARE(ui.window.workspace().pinned().size(), 1);
    }

    void theThemeAndTheMarginChangeAtOnceAndLoseNothing()
    {
        WindowDriver ui;
        compareTwoRuns(ui);
        QVERIFY(!ui.labels("compareFigures").contains("within the margin"));
        ui.trigger("settings");
        ui.choose("theme", "Dark");
        ui.find<QDoubleSpinBox>("margin")->setValue(50);
        acceptSettings(ui);
        VERIFY_CONTAINS(ui.labels("compareFigures"), "1.76× faster|12.3 ms · within the margin");
        QCOMPARE(ui.query(), "rmsnorm");
        QCOMPARE(ui.workspace().pinned().size(), 1);
        ui.trigger("back");
        QVERIFY(ui.table()->palette().base().color().lightness() < 64);
        VERIFY_CONTAINS(ui.labels("summary"), "|12.3 ms|");
        ui.trigger("showSets");
        QCOMPARE(ui.find<QComboBox>("setKind")->currentText(), "Hosts");
    }

    void theLanguageChangesAtOnceAndLosesNothing()
    {
        WindowDriver ui;
        compareTwoRuns(ui);
        ui.trigger("settings");
        ui.choose("language", "Deutsch");
        acceptSettings(ui);
        QCOMPARE(ui.query(), "rmsnorm");
        QCOMPARE(ui.text("count"), "4 von 20");
        VERIFY_CONTAINS(ui.labels("compareFigures"), "1.76× schneller");
        ui.trigger("showSets");
        QCOMPARE(ui.find<QComboBox>("setKind")->currentText(), "Rechner");
        ui.trigger("showRuns");
        VERIFY_CONTAINS(ui.labels("chips"), "Rang 1 von 2");

        ui.trigger("settings");
        ui.choose("language", "中文");
        acceptSettings(ui);
        ui.trigger("compare");
        VERIFY_CONTAINS(ui.labels("compareFigures"), "基线");
        ui.trigger("showRerun");
        QTRY_VERIFY(ui.labels("launcher").contains("没有 CUDA 后端"));
    }

    void theManualOpensAndFollowsItsLinks()
    {
        WindowDriver ui;
        ui.open({});
        ui.trigger("showTour");
        auto *manual = ui.find<QTextBrowser>("manual");
        VERIFY_CONTAINS(manual->toPlainText(), "A five-minute tour");
        Q_EMIT manual->anchorClicked(QUrl("browsing.md#keys"));
        VERIFY_CONTAINS(manual->toPlainText(), "Ctrl+Shift+O");
        QVERIFY(manual->verticalScrollBar()->value() > 0);
        ui.trigger("manualBack");
        VERIFY_CONTAINS(manual->toPlainText(), "A five-minute tour");
    }

    void everyActionHasAShortcutOfItsOwn()
    {
        WindowDriver ui;
        ui.open({m_folder.write("one", jsonLines({bundle("a", 10)}))});
        // A page and its actions exist only once it has been shown.
        for (int page = 0; page <= static_cast<int>(Page::Reruns); ++page)
            ui.workspace().show(static_cast<Page>(page));
        ui.press("Alt+S, Alt+N");
        QSet<QKeySequence> taken;
        const QList<QAction *> global = actionsIn(ui.window.menuBar());
        QVERIFY(global.size() > 30);
        for (const QAction *action : global) {
            QVERIFY2(!action->shortcut().isEmpty() && !taken.contains(action->shortcut()),
                     qPrintable(action->text()));
            taken << action->shortcut();
        }
        for (const QWidget *widget : ui.window.centralWidget()->findChildren<QWidget *>()) {
            for (QAction *action : widget->contextMenuPolicy() == Qt::ActionsContextMenu
                                       ? widget->actions()
                                       : QList<QAction *>())
                QVERIFY2(global.contains(action) ||
                             (!action->shortcut().isEmpty() && !taken.contains(action->shortcut())),
                         qPrintable(action->text()));
        }
    }

    void exportWritesWhatMatchesInTheTablesOrder()
    {
        WindowDriver ui;
        ui.open({});
        ui.search("rmsnorm");
        ui.clickCell(0, "Time");
        ui.press("Ctrl+T, Ctrl+T, Ctrl+S");
        ui.nameFile(m_folder.path("runs.md"));
        const QStringList lines = QString(readFile(m_folder.path("runs.md"))).trimmed().split('\n');
        QCOMPARE(lines.size(), 6);
        VERIFY_CONTAINS(lines[2], "| 21.7 ms |");
        ui.trigger("export");
        ui.nameFile(m_folder.path("runs.xlsx"));
        VERIFY_CONTAINS(ui.text("status"), "must end in");
        QVERIFY(!exists(m_folder.path("runs.xlsx")));
    }

private:
    Folder m_folder;
};

ADD_SUITE(DesktopTest, QApplication)
#include "tst_desktop.moc"
