// The page of one comparison group: its ranking, its distribution and its records.

#include "models/items/roles.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/views/reports.h"
#include "tests/views/window_driver.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>

using namespace ks;
using namespace ks::test;

class GroupPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }

    void theRankingShowsTiesMarginsAndExclusions()
    {
        WindowDriver ui;
        ui.open({m_folder.write(
            "groups", jsonLines({gemmReport("a", 64, 1000), gemmReport("b", 64, 1000),
                                 gemmReport("c", 64, 1250), failing(gemmReport("broken", 64, 500)),
                                 gemmReport("a", 128, 1000), gemmReport("c", 128, 3000)}))});
        ui.press("Return");
        // No rank is skipped after a tie.
        QCOMPARE(ui.columnText("ranking", "Rank"), "1|1|2|—");
        QCOMPARE(ui.columnText("ranking", "Time"), "1.00 µs|1.00 µs|1.25 µs|500 ns");
        QCOMPARE(ui.columnText("ranking", "Behind"), "best|best|+25.0%|—");
        QCOMPARE(ui.columnText("ranking", "Notes"), "tied|tied||its status is incorrect_numerical");
        VERIFY_CONTAINS(ui.labels("chips"), "rank 1 of 3, tied");

        ui.search("impl=c m=128");
        VERIFY_CONTAINS(ui.labels("chips"), "rank 2 of 2, 3.00× behind");
        ui.search("impl=broken");
        ui.press("Ctrl+4");
        QCOMPARE(ui.rows("ranking"), 4);
        QCOMPARE(ui.table("ranking")->currentIndex().row(), 3);
        VERIFY_CONTAINS(ui.text("distributionCaption"), "broken is not drawn");
    }

    void theRankingFoldsToEachAuthorsBest()
    {
        WindowDriver ui;
        openGroup(ui);
        QCOMPARE(ui.columnText("ranking", "Author"), "ada|ada|bob|ada|cy|bob");
        ui.choose("folding", "Best of each author");
        QCOMPARE(ui.columnText("ranking", "Author"), "ada|bob|cy");
        QCOMPARE(ui.columnText("ranking", "Rank"), "1|3|5");
        QCOMPARE(ui.cell("ranking", 0, "Author").data(SuffixRole), "+2 more");
        QCOMPARE(ui.cell("ranking", 1, "Author").data(SuffixRole), "+1 more");
        QVERIFY(!ui.cell("ranking", 2, "Author").data(SuffixRole).isValid());
        ui.clickRow(0, "ranking");
        ui.press("Down");
        QCOMPARE(ui.selectedId(), "third");
        ui.choose("folding", "All entries");
        QCOMPARE(ui.table("ranking")->currentIndex().row(), 2);
    }

    void theAuthorFacetNarrowsTheRankingAndKeepsTheRanks()
    {
        WindowDriver ui;
        openGroup(ui);
        QCOMPARE(ui.itemsUnder("facets", "Author"), QStringList({"ada 3", "bob 2", "cy 1"}));
        ui.clickItem("facets", "bob");
        QCOMPARE(ui.page(), Page::Group);
        QCOMPARE(ui.columnText("ranking", "Rank"), "3|6");
        ui.clickItem("facets", "cy");
        QCOMPARE(ui.columnText("ranking", "Rank"), "3|5|6");
        ui.press("Ctrl+Shift+F");
        QCOMPARE(ui.rows("ranking"), 6);
    }

    void theChartsLabelTheSelectionTheMedianAndTheRecords()
    {
        WindowDriver ui;
        openGroup(ui);
        ui.clickRow(2, "ranking");
        QCOMPARE(marksOf(ui.plot("distribution"), Series::Shape::Swarm).size(), 5);
        QVERIFY(letteringOf(ui.plot("distribution")).contains("2.00 µs\nthird"));
        QVERIFY(letteringOf(ui.plot("distribution")).contains("median 2.50 µs"));
        // The standing record comes first, then the first one, then the others by their step.
        QCOMPARE(letteringOf(ui.plot("record")),
                 QStringList({"1.00 µs · first", "8.00 µs", "3.00 µs", "2.00 µs"}));
        QCOMPARE(ui.text("recordCaption"), "4 records");
    }

    void theGpuBoxLeadsToTheSameShapeOnAnotherGpu()
    {
        WindowDriver ui;
        ui.window.open(
            {m_folder.write("gpus", jsonLines({gemmReport("a", 64, 1000), gemmReport("b", 64, 2000),
                                               onGpu(gemmReport("c", 64, 400), "NVIDIA B200")}))},
            {"c/64"});
        ui.waitForLoading();
        QCOMPARE(ui.find<QComboBox>("groupGpu")->currentText(), "B200");
        QCOMPARE(ui.columnText("ranking", "Entry"), "c");
        ui.choose("groupGpu", "H100 PCIe");
        QCOMPARE(ui.columnText("ranking", "Entry"), "a|b");
        QCOMPARE(ui.selectedId(), "a/64");
        // The Return that chooses from the list must not also open a row of the next page.
        auto *gpus = ui.find<QComboBox>("groupGpu");
        gpus->setFocus();
        gpus->showPopup();
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Return})
            QTest::keyClick(gpus->view()->window()->windowHandle(), key);
        settle();
        QCOMPARE(ui.page(), Page::Shapes);
        QCOMPARE(ui.plot("shapesTime").y.rows, QStringList({"B200\nc", "H100 PCIe\na"}));
    }

    void leavingForAnotherCatalogSelectsNoRowOfTheOldOne()
    {
        std::vector<nlohmann::json> runs;
        runs.reserve(40);
        for (int kernel = 1; kernel <= 40; ++kernel)
            runs.push_back(gemmReport("k" + std::to_string(kernel), 64, kernel * 1000LL));
        WindowDriver ui;
        ui.open({m_folder.write("forty", jsonLines(runs))});
        ui.search("impl:k40");
        ui.clickRow(0);
        ui.press("Return");
        QCOMPARE(ui.page(), Page::Group);
        const Workspace &workspace = ui.workspace();
        int strays = 0;
        connect(&workspace, &Workspace::selectionChanged, &ui.window,
                [&] { strays += workspace.selected() >= workspace.catalog()->size() ? 1 : 0; });
        ui.trigger("closeAll");
        ui.waitForLoading();
        QCOMPARE(ui.page(), Page::Runs);
        QCOMPARE(strays, 0);
    }

    void aSavedPageThatIsSecondIsNotCalledTheLeader()
    {
        REQUIRE_DATA();
        WindowDriver ui;
        ui.open({dataPath("pages/rmsnorm.txt")});
        ui.press("Ctrl+1");
        QCOMPARE(ui.cellText("operations", 0, "Leader"), "rank 2: PyTorch eager");
        ui.press("Return");
        QCOMPARE(ui.columnText("ranking", "Rank"), "2 (page)");
        QCOMPARE(ui.columnText("ranking", "Behind"), "—");
        VERIFY_CONTAINS(ui.labels("chips"), "rank 2 on its page");
    }

private:
    void openGroup(WindowDriver &ui) const
    {
        ui.window.open({m_folder.write("board.jsonl", exportOf({{"first", "ada", "", 1000, 7},
                                                                {"second", "ada", "", 1500, 9},
                                                                {"third", "bob", "", 2000, 5},
                                                                {"fourth", "ada", "", 3000, 2},
                                                                {"fifth", "cy", "", 4000, 3},
                                                                {"sixth", "bob", "", 8000, 1}}))},
                       {"first"});
        ui.waitForLoading();
    }

    Folder m_folder;
};

ADD_SUITE(GroupPageTest, QApplication)
#include "tst_group_page.moc"
