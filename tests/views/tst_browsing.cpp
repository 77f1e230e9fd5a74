// Searching, filtering and comparing sets in the real window.

#include "tests/views/window_driver.h"

#include "tests/support/files.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "views/widgets/item_views.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QTreeWidget>

using namespace ks;
using namespace ks::test;

namespace {

/// Waits for the comparison of sets, and gives its figures.
QString setFigures(const WindowDriver &ui)
{
    if (!QTest::qWaitFor([&] { return ui.text("setNote") != "Comparing…"; }, 120'000))
        qFatal("The comparison did not end.");
    return ui.labels("setFigures");
}

} // namespace

class BrowsingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }

    void aQueryIsCompletedWithTheKeyboard()
    {
        WindowDriver ui;
        ui.open({});
        ui.search("rmsnorm gp");
        QCOMPARE(ui.rowText("completions", 0), "gpu:|");
        ui.press("Tab");
        QCOMPARE(ui.rowText("completions", 1), "gpu=\"NVIDIA H100 PCIe\"|2");
        ui.press("Down, Down, Return");
        QCOMPARE(ui.query(), "rmsnorm gpu=\"NVIDIA H100 PCIe\" ");
        QCOMPARE(ui.text("count"), "2 of 20");
        QVERIFY(ui.find<QWidget>("completions")->isHidden());
        ui.press("Return");
        QVERIFY(ui.table()->hasFocus());
        ui.search("gup:h100");
        VERIFY_CONTAINS(ui.text("count"), "Did you mean \"gpu\"?");
        ui.search("bach_size=16");
        VERIFY_CONTAINS(ui.find<TableView>("runs")->emptyText(), "Did you mean batch_size=16?");
    }

    void facetsCountWhatTheyWouldFindAndEditTheQuery()
    {
        WindowDriver ui;
        ui.open({});
        ui.search("eager");
        QCOMPARE(ui.item("facets", "H100 PCIe")->text(1), "5");
        ui.clickItem("facets", "H100 PCIe");
        QCOMPARE(ui.query(), "eager gpu=\"NVIDIA H100 PCIe\"");
        QCOMPARE(ui.item("facets", "H100 PCIe")->checkState(0), Qt::Checked);
        QCOMPARE(ui.item("facets", "rmsnorm")->text(1), "1");
        QCOMPARE(ui.item("facets", "H100 80GB HBM3")->text(1), "5");
        ui.clickItem("facets", "H100 80GB HBM3");
        QCOMPARE(ui.rows(), 10);
        ui.press("-");
        QCOMPARE(ui.query(), "eager gpu=\"NVIDIA H100 PCIe\" -gpu=\"NVIDIA H100 80GB HBM3\"");
        ui.press("Space");
        ui.clickItem("facets", "H100 PCIe");
        QCOMPARE(ui.query(), "eager");
    }

    void aCellFiltersAndNoRankChanges()
    {
        WindowDriver ui;
        ui.open({});
        ui.clickCell(1, "Implementation");
        const QString row = ui.rowText("runs", 1);
        ui.press("Ctrl+J");
        QCOMPARE(ui.query(), "impl=\"torch.compile (inductor)\"");
        // No row that is left has a flag, so that last column goes.
        QCOMPARE(ui.rowText("runs", 0) + '|', row);
        QVERIFY(row.startsWith("2/2"));
        ui.press("Right, Ctrl+Shift+J");
        QCOMPARE(ui.query(), "impl=\"torch.compile (inductor)\" -gpu=\"NVIDIA H100 80GB HBM3\"");
        ui.clickCell(0, "Behind");
        ui.press("Ctrl+J");
        VERIFY_CONTAINS(ui.text("status"), "No query term");
    }

    void chosenColumnsAreCopiedAsPlainNumbersAndText()
    {
        WindowDriver ui;
        ui.open({m_folder.write(
            "names", jsonLines({gemmReport("=1+1", 64, 9000), gemmReport("<b>\tx", 64, 1500)}))});
        // What both rows share is named once, and a copy still has it.
        QCOMPARE(ui.rowText("runs", 0), "1/2|<b> x|1.50 µs|best|12.0%");
        QCOMPARE(ui.text("runsSubtitle"), "2 · GEMM · m=64 · H100 PCIe");
        for (const char *title : {"Speed of light", "Flags", "Operation", "Source"}) {
            ui.press("Ctrl+Shift+T");
            for (QAction *action : ui.find<QMenu>("columns")->actions()) {
                if (action->text() == title)
                    action->trigger();
            }
            delete ui.find<QMenu>("columns");
        }
        ui.clickCell(0, "Time");
        ui.press("Ctrl+A, Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(),
                 "rank\tgroupSize\tworkload\timplementation\tgpu\tlatencyNs\ttimesBest\tsource\n"
                 "1\t2\tm=64\t<b> x\tNVIDIA H100 PCIe\t1500\t1\ttest\n"
                 "2\t2\tm=64\t'=1+1\tNVIDIA H100 PCIe\t9000\t6\ttest\n");
    }

    void theOverviewCreditsSourcesAndLeadsToTheirRuns()
    {
        WindowDriver ui;
        ui.open({});
        ui.press("Ctrl+5");
        const QString page = ui.text("overview").simplified();
        VERIFY_CONTAINS(page, "kernelbench 20 MIT KernelBench (Scaling Intelligence Lab)");
        VERIFY_CONTAINS(page, "NVIDIA H100 PCIe 10 2.00 TB/s");
        ui.press("Tab, Tab, Return");
        QCOMPARE(ui.query(), "gpu=\"NVIDIA H100 80GB HBM3\"");
        QVERIFY(ui.table()->isVisible());
    }

    void twoFilesAreComparedWorkloadByWorkload()
    {
        WindowDriver ui;
        ui.open({m_folder.write("nightly/1.jsonl",
                                jsonLines({gemmReport("k", 1, 4000), gemmReport("k", 2, 4000),
                                           gemmReport("k", 3, 4000), gemmReport("k", 4, 4000)})),
                 m_folder.write("nightly/2.jsonl",
                                jsonLines({gemmReport("k", 1, 1000), gemmReport("k", 2, 4010),
                                           gemmReport("k", 3, 8000)}))});
        ui.press("Ctrl+3");
        ui.choose("setKind", "Files");
        // The speedups are 4, 0.998 and 0.5.
        QCOMPARE(setFigures(ui), "Speedup (geometric mean)|1.26× faster|Faster|1|Slower|1|Same|1");
        VERIFY_CONTAINS(ui.text("setNote"), "Only in the baseline: 1.");
        QVERIFY(!ui.text("setNote").contains("Inconclusive") &&
                !ui.text("setNote").contains("Only in the candidate"));
        QCOMPARE(ui.text("setsSubtitle"), "GEMM · k · H100 PCIe");
        QCOMPARE(ui.rowText("pairs", 0), "m=3|4.00 µs|8.00 µs|2.00× slower|Slower");
        QCOMPARE(ui.rowText("pairs", 3), "m=4|4.00 µs|—|—|Only baseline");

        ui.trigger("export");
        ui.nameFile(m_folder.path("pairs"));
        const QString report = readFile(m_folder.path("pairs.html"));
        VERIFY_CONTAINS(report, "<h1>2.jsonl against 1.jsonl</h1>");
        QCOMPARE(report.count("<img"), 2);

        ui.trigger("export");
        ui.nameFile(m_folder.path("pairs.csv"));
        VERIFY_CONTAINS(
            readFile(m_folder.path("pairs.csv")),
            ",GEMM,m=3,k,NVIDIA H100 PCIe,4000,ns,GEMM,m=3,k,NVIDIA H100 PCIe,8000,ns,\n");

        ui.trigger("swapSets");
        VERIFY_CONTAINS(setFigures(ui), "|1.26× slower|");
        ui.clickRow(0, "pairs");
        ui.press("Return");
        QCOMPARE(ui.labels("compareFigures"),
                 "A · k|1.00 µs|baseline · mean|B · k|4.00× slower|4.00 µs · no spread given");
    }

    void theFiveQuestionsAreAnsweredOnTheRealData()
    {
        REQUIRE_DATA();
        WindowDriver ui;
        ui.open({dataPath("kernelindex/catalog-2026-08-16-0022af0b.jsonl.zst"),
                 dataPath("kernelbench")});
        QCOMPARE(ui.text("count"), "8,857 of 8,857");

        // What is fastest for this shape on a B200, and by how much?
        ui.search("op:mxfp4 m=1024 n=4096 k=4096 gpu:b200");
        QVERIFY(ui.rowText("runs", 0).startsWith("1/3"));
        ui.clickRow(0);
        VERIFY_CONTAINS(ui.details(), "It is 1.05× faster than the next implementation.");

        // Where does torch.compile lose to eager?
        ui.search("gpu:pcie");
        ui.press("Ctrl+3");
        QCOMPARE(setFigures(ui),
                 "Speedup (geometric mean)|1.28× faster|Faster|119|Slower|25|Same|94");
        VERIFY_CONTAINS(ui.text("setNote"), "Inconclusive: 12.");
        QVERIFY(!ui.text("setNote").contains("Only in"));
        VERIFY_CONTAINS(ui.rowText("pairs", 0), "1.93 ms|28.9 ms|15.0× slower|Slower");

        // How do these two hosts differ?
        ui.search("source:kernelbench");
        ui.choose("setKind", "Hosts");
        setFigures(ui);
        QCOMPARE(ui.columnText("pairs", "Outcome").count("(no verdict)"), 500);
        QCOMPARE(ui.rows("pairs"), 500);
        VERIFY_CONTAINS(ui.text("setNote"), "There is no verdict: the GPUs differ");

        // Why can't these two runs be compared?
        ui.clickRow(0, "pairs");
        ui.press("Return");
        VERIFY_CONTAINS(ui.text("compareCaption"),
                        "NVIDIA H100 80GB HBM3 against NVIDIA H100 PCIe");

        // A submission that two leaderboards share does not stand for them, and no run is lost.
        ui.search("source:gpumode op:triangle -gpu:h100 -gpu:mi300x");
        ui.press("Ctrl+3");
        ui.choose("setKind", "GPUs");
        setFigures(ui);
        VERIFY_CONTAINS(ui.rowText("pairs", 0), "|2.20 ms|554 µs|");
        VERIFY_CONTAINS(ui.text("setNote"), QString("fastest counts: %1.").arg(ui.rows() - 2));

        // How far is this run from the hardware's limit?
        ui.search("op=rmsnorm gpu:pcie eager");
        ui.trigger("back");
        VERIFY_CONTAINS(ui.labels("summary"),
                        "Speed of light|estimate|34.6%|Floor, bound by memory|7.52 ms");
        VERIFY_CONTAINS(ui.details(), "± 9.35 µs, computed from the std");
        ui.press("Ctrl+5");
        VERIFY_CONTAINS(ui.text("overview").simplified(), "Serving runs 722");
    }

private:
    Folder m_folder;
};

ADD_SUITE(BrowsingTest, QApplication)
#include "tst_browsing.moc"
