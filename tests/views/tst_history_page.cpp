// The history of dated results, with its changes under their commit or day.

#include "models/items/roles.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/views/reports.h"
#include "tests/views/window_driver.h"

#include <QApplication>
#include <QTreeView>

using namespace ks;
using namespace ks::test;

class HistoryPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }

    void nightlyFilesLeadToTheComparisonAcrossAChange()
    {
        const Folder folder;
        for (int day = 1; day <= 30; ++day)
            folder.write(QString("%1.json").arg(day),
                         nightlyResult(day, {{"flat", 50}, {"worse", day < 21 ? 100 : 130}}));
        folder.write("undated.json", readFile(sourcePath("tests/samples/nvbench.json")));
        WindowDriver ui;
        ui.open({folder.path()});
        ui.press("Ctrl+8");
        QCOMPARE(headings(ui).join('|'), "2026-03-21|No change|Runs with no date");
        QCOMPARE(ui.text("historySubtitle").section(" · ", 0, 0),
                 "2 series, 1 now slower than before");
        VERIFY_CONTAINS(entry(ui, 0, 0), "|30|130 ns|1.30× slower");
        VERIFY_CONTAINS(entry(ui, 1, 0), "|30|50.0 ns|no change");

        ui.trigger("export");
        ui.nameFile(folder.path(".changes.csv"));
        VERIFY_CONTAINS(readFile(folder.path(".changes.csv")), ",1.3,slower,");
        ui.press("Ctrl+8");

        // The newest change is selected from the start.
        VERIFY_CONTAINS(ui.plot("historyChart").caption, "1.30× slower since 2026-03-21");
        ui.press("Return");
        QCOMPARE(ui.page(), Page::Compare);
        const Workspace &workspace = ui.workspace();
        QCOMPARE(workspace.compared().size(), 2U);
        const Run before(*workspace.catalog(), workspace.compared()[0]),
            after(*workspace.catalog(), workspace.compared()[1]);
        QCOMPARE(before.fileName() + ' ' + after.fileName(), "20.json 21.json");
        QCOMPARE(workspace.selected(), workspace.compared()[1]);
        VERIFY_CONTAINS(ui.labels("compareFigures"), "1.30× slower");
        VERIFY_CONTAINS(ui.text("status"), "Over all its runs, the level became 1.30× slower.");
    }

    void changesStandUnderTheirCommitOrElseTheirDay_data()
    {
        QTest::addColumn<bool>("namesCommits");
        QTest::addColumn<QString>("expected");
        QTest::newRow("commit") << true
                                << "2026-03-21 · commit abcdef0021|2026-03-11 · commit abcdef0011";
        QTest::newRow("day") << false << "2026-03-21|2026-03-11";
    }

    void changesStandUnderTheirCommitOrElseTheirDay()
    {
        QFETCH(bool, namesCommits);
        QFETCH(QString, expected);
        const Folder folder;
        for (int day = 1; day <= 30; ++day) {
            auto file = nlohmann::json::parse(nightlyResult(day, {{"better", day < 11 ? 200 : 100},
                                                                  {"worse", day < 11 ? 100 : 150},
                                                                  {"worst", day < 11 ? 100 : 300},
                                                                  {"late", day < 21 ? 100 : 120}})
                                                  .toStdString());
            if (namesCommits)
                file["context"]["commit"] =
                    "abcdef00" + std::to_string(100 + day).substr(1) + std::string(30, '0');
            folder.write(QString("%1.json").arg(day), jsonLines({file}));
        }
        WindowDriver ui;
        ui.open({folder.path()});
        QCOMPARE(ui.page(), Page::History);
        QCOMPARE(headings(ui).join('|'), expected);
        auto *tree = ui.find<QTreeView>("histories");
        const QModelIndex earlier = tree->model()->index(1, 0);
        QCOMPARE(earlier.data(SuffixRole), "2 slower, 1 faster");
        VERIFY_CONTAINS(entry(ui, 1, 0), "|300 ns|3.00× slower");
        VERIFY_CONTAINS(entry(ui, 1, 1), "|150 ns|1.50× slower");
        VERIFY_CONTAINS(entry(ui, 1, 2), "|100 ns|2.00× faster");

        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          tree->visualRect(tree->model()->index(1, 0, earlier)).center());
        ui.press("Down");
        VERIFY_CONTAINS(ui.plot("historyChart").caption, "2.00× faster since 2026-03-11");
        ui.press("Up, Up, Up, Return");
        QVERIFY(!tree->isExpanded(earlier));
    }

private:
    static QStringList headings(const WindowDriver &ui)
    {
        const QAbstractItemModel *model = ui.find<QTreeView>("histories")->model();
        QStringList titles;
        for (int row = 0; row < model->rowCount(); ++row)
            titles << model->index(row, 0).data().toString();
        return titles;
    }

    static QString entry(const WindowDriver &ui, int heading, int row)
    {
        return ui.rowText("histories", row,
                          ui.find<QTreeView>("histories")->model()->index(heading, 0));
    }
};

ADD_SUITE(HistoryPageTest, QApplication)
#include "tst_history_page.moc"
