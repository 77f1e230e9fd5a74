// The list of operations, the search that narrows it, and the page of one operation's shapes.

#include "models/items/roles.h"
#include "models/store/settings.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/views/reports.h"
#include "tests/views/window_driver.h"

#include <QApplication>
#include <QComboBox>

using namespace ks;
using namespace ks::test;

class OperationsPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        startAfresh();
        Settings().remove("layout");
    }

    void severalShapesGiveARangeOfTimesAndTheMedianShare()
    {
        WindowDriver ui;
        openThreeShapes(ui);
        QCOMPARE(ui.rows("operations"), 1);
        QCOMPARE(ui.cellText("operations", 0, "Shape"), "3 shapes");
        QCOMPARE(ui.cellText("operations", 0, "Best time"), "1.00 µs – 2.00 µs");
        // The floors are 180, 229 and 328 ns, so the shares are 18.0%, 15.3% and 16.4%.
        QCOMPARE(ui.cellText("operations", 0, "Speed of light"), "16.4%");
        QCOMPARE(ui.cellText("operations", 0, "Leader"), "a");

        // The field has the shapes with rivals: two leaders, one run at 2× and one at 6×.
        const QModelIndex field = ui.cell("operations", 0, "Field, 1× to 10×");
        QCOMPARE(field.data(), "2 of 4 within 12% of the best");
        QVariantList heights(20, 0.0);
        heights[0] = 1.0;
        heights[6] = heights[15] = std::sqrt(0.5);
        QCOMPARE(field.data(HistogramRole).toList(), heights);
    }

    void aShareIsShownOnlyWhereItCanBeTrusted()
    {
        WindowDriver ui;
        ui.open({m_folder.write(
            "shares",
            jsonLines({reportOn("few", 64, 1000), failing(reportOn("few", 128, 1000)),
                       failing(reportOn("few", 256, 1000)), reportOn("half", 64, 1000),
                       failing(reportOn("half", 128, 1000)), reportOn("impossible", 64, 100)}))});
        QCOMPARE(ui.columnText("operations", "Operation"), "few|half|impossible");
        QCOMPARE(ui.columnText("operations", "Speed of light"), "—|18.0%|under the floor");
        const QModelIndex impossible = ui.cell("operations", 2, "Speed of light");
        QVERIFY(impossible.data(ChipRole).toBool() && !impossible.data(BarRole).isValid());
        ui.clickRow(2, "operations");
        VERIFY_CONTAINS(ui.labels("summary"), "Speed of light|estimate|under the floor");
    }

    void whatEveryRowSharesIsNamedOnceAndGetsNoColumnOrFacet()
    {
        WindowDriver ui;
        ui.open({m_folder.write("gpus",
                                jsonLines({reportOn("up", 64, 1000), reportOn("down", 128, 2000),
                                           onGpu(reportOn("gate", 64, 3000), "NVIDIA B200")}))});
        QVERIFY(ui.columns("operations").contains("GPU"));
        QCOMPARE(ui.itemsUnder("facets", "GPU"), QStringList({"H100 PCIe 2", "B200 1"}));
        QCOMPARE(ui.itemsUnder("facets", "Family"), QStringList());
        ui.search("latency<2.5us");
        QCOMPARE(ui.rows("operations"), 2);
        QVERIFY(!ui.columns("operations").contains("GPU"));
        QCOMPARE(ui.text("operationsSubtitle"), "2, by number of runs · H100 PCIe · fp16 · MIT");
        QCOMPARE(ui.itemsUnder("facets", "GPU"), QStringList());
    }

    void sortingKeepsTheSelectedOperation()
    {
        WindowDriver ui;
        openModels(ui);
        ui.search("gpu:h100");
        ui.clickRow(0, "operations");
        const QString selected = ui.selectedId(), name = ui.cellText("operations", 0, "Operation");
        ui.clickHeader("Best time", "operations");
        settle();
        QCOMPARE(ui.columnText("operations", "Operation"), "other|up|down");
        QCOMPARE(ui.selectedId(), selected);
        QCOMPARE(
            ui.cellText("operations", ui.table("operations")->currentIndex().row(), "Operation"),
            name);
    }

    void aModelsOperationsAreListedAtOneSizeWithTheSlowestFirst()
    {
        WindowDriver ui;
        openModels(ui);
        QVERIFY(!ui.shows("modelSize"));
        ui.search("llama");
        ui.choose("modelSize", "At size 16");
        QCOMPARE(ui.columnText("operations", "Operation"), "down|up");
        QCOMPARE(ui.columnText("operations", "Best time"), "3.00 µs|2.00 µs");
        VERIFY_CONTAINS(ui.text("operationsSubtitle"),
                        "2, the slowest call first · H100 PCIe · m=16");
        ui.choose("modelSize", "At size 512");
        QCOMPARE(ui.columnText("operations", "Operation"), "up|down");
        QCOMPARE(ui.columnText("operations", "Best time"), "9.00 µs|5.00 µs");
        ui.doubleClickRow(1, "operations");
        QCOMPARE(ui.text("shapesTitle"), "down");
        QCOMPARE(ui.selectedId(), "down-kernel/512");
    }

    void anOperationThatWasNotTimedNearTheSizeSaysSoAndComesLast()
    {
        WindowDriver ui;
        ui.open(
            {m_folder.write("far.jsonl", exportOfModel("llama", {reportOn("near", 16, 2000),
                                                                 reportOn("far", 512, 9000)}))});
        ui.search("llama");
        ui.choose("modelSize", "At size 16");
        QCOMPARE(ui.columnText("operations", "Operation"), "near|far");
        QCOMPARE(ui.cell("operations", 0, "Shape").data(SuffixRole).toString(), "");
        QCOMPARE(ui.cell("operations", 1, "Shape").data(SuffixRole).toString(),
                 "not timed at this size");
    }

    void anOfferNeverGivesASuitesScoreAsTheTimeOfOneShape()
    {
        REQUIRE_DATA();
        WindowDriver ui;
        ui.open({dataPath("kernelindex/catalog-2026-08-16-0022af0b.jsonl.zst")});
        ui.press("Ctrl+1");
        ui.search("gemm m=1000 n=4096 k=4096");
        // A suite of 43 cases has this shape too, and scores 14.3 µs.
        VERIFY_CONTAINS(ui.text("nearShape1"), "m=972 n=4096 k=4096\n31.9 µs · fp16 · B200");
        ui.search("op=\"NVFP4 GEMM\" m=100");
        VERIFY_CONTAINS(ui.text("nearShape0"), "m=128\none of 3 cases · ");
    }

    void namesAreFoundAsPeopleTypeThem()
    {
        WindowDriver ui;
        openModels(ui);
        for (const auto &[query, count] : std::map<QString, int>{{"llama-3.1-8b", 4},
                                                                 {"Llama3.1_8B", 4},
                                                                 {"model=Llama3.1_8B", 4},
                                                                 {"model:3.1", 4},
                                                                 {"model:31", 2},
                                                                 {"llama-31-8b", 0},
                                                                 {"qwen-3.1", 0},
                                                                 {"qwen31", 2},
                                                                 {"gpu=MI300X", 1},
                                                                 {"gpu=MI300", 0}}) {
            ui.search(query);
            QCOMPARE(query + ": " + ui.text("count"), QString("%1: %2 of 6").arg(query).arg(count));
        }
    }

    void theNearestShapesAreOfferedWithTheirTypeAndTime()
    {
        WindowDriver ui;
        openThreeShapes(ui);
        ui.search("gemm m=120");
        QCOMPARE(ui.rows("operations"), 0);
        QCOMPARE(ui.text("nearShape0"), "m=128\n1.50 µs · fp16 · H100 PCIe\nGEMM · m ×1.07");
        QCOMPARE(ui.text("nearShape1"), "m=64\n1.00 µs · fp16 · H100 PCIe\nGEMM · m ÷1.88");
        ui.click("nearShape0");
        QCOMPARE(ui.cellText("operations", 0, "Best time"), "1.50 µs");
    }

    void anOperationOpensToItsShapesAndAShapeToItsRanking()
    {
        WindowDriver ui;
        openThreeShapes(ui);
        ui.press("Return");
        QCOMPARE(ui.page(), Page::Shapes);
        QCOMPARE(ui.text("shapesTitle"), "GEMM");
        QCOMPARE(ui.columnText("shapes", "Shape"), "m=64|m=128|m=256");
        QCOMPARE(ui.columnText("shapes", "Best time"), "1.00 µs|1.50 µs|2.00 µs");
        QCOMPARE(ui.columnText("shapes", "Leader"), "a|a|b");
        QCOMPARE(ui.plot("shapesTime").x.title, "m");
        QCOMPARE(marksOf(ui.plot("shapesTime"), Series::Shape::DottedLine).size(), 5);
        QCOMPARE(ui.plot("shapesShare").y.kind, PlotAxis::Kind::Share);
        ui.clickRow(0, "shapes");
        ui.press("Down, Return");
        QCOMPARE(ui.text("groupTitle"), "m=128");
        QCOMPARE(ui.columnText("ranking", "Time"), "1.50 µs|9.00 µs");
        ui.click("groupCrumb1");
        QCOMPARE(ui.table("shapes")->currentIndex().row(), 1);
        ui.click("shapesCrumb0");
        QCOMPARE(ui.page(), Page::Operations);
        QCOMPARE(ui.query(), "");

        // A search that hides the leader must not crown the next one.
        ui.search("impl=b m=64");
        QCOMPARE(ui.cellText("operations", 0, "Leader"), "rank 2: b");
    }

    void anOperationsGpusStandSideBySide()
    {
        WindowDriver ui;
        ui.open(
            {m_folder.write("two", jsonLines({gemmReport("a", 64, 1000), gemmReport("a", 128, 1500),
                                              gemmReport("b", 128, 1800),
                                              onGpu(gemmReport("c", 64, 400), "NVIDIA B200"),
                                              onGpu(gemmReport("c", 128, 600), "NVIDIA B200")}))});
        // The row is about the GPU with the most runs.
        QCOMPARE(ui.cellText("operations", 0, "GPU"), "H100 PCIe");
        QCOMPARE(ui.cell("operations", 0, "GPU").data(SuffixRole), "+1");
        QCOMPARE(ui.cellText("operations", 0, "Best time"), "1.00 µs – 1.50 µs");
        ui.doubleClickRow(0, "operations");
        QCOMPARE(ui.rows("shapes"), 4);
        QMap<QString, double> atLargest;
        for (const Series &line : ui.plot("shapesTime").series)
            atLargest[line.name] = line.marks.back().y;
        QCOMPARE(atLargest, (QMap<QString, double>{{"B200", 600}, {"H100 PCIe", 1500}}));
    }

private:
    void openThreeShapes(WindowDriver &ui) const
    {
        ui.open({m_folder.write("shapes",
                                jsonLines({gemmReport("a", 64, 1000), gemmReport("b", 64, 2000),
                                           gemmReport("a", 128, 1500), gemmReport("b", 128, 9000),
                                           gemmReport("b", 256, 2000)}))});
    }

    void openModels(WindowDriver &ui) const
    {
        ui.open({m_folder.write(
            "models.jsonl",
            exportOfModel("llama-3-1-8b",
                          {reportOn("up", 16, 2000), reportOn("up", 512, 9000),
                           reportOn("down", 16, 3000), reportOn("down", 512, 5000)}) +
                exportOfModel("qwen-31",
                              {reportOn("other", 16, 1000),
                               onGpu(reportOn("other", 16, 1200), "AMD Instinct MI300X")}))});
    }

    Folder m_folder;
};

ADD_SUITE(OperationsPageTest, QApplication)
#include "tst_operations_page.moc"
