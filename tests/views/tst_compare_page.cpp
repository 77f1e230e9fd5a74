// Comparing two to eight runs, and two sets.

#include "models/rerun/open_collection.h"
#include "tests/support/files.h"
#include "tests/support/reruns.h"
#include "tests/support/suite.h"
#include "tests/views/reports.h"
#include "tests/views/window_driver.h"
#include "views/style/theme.h"

#include <QApplication>
#include <QMenu>
#include <QRegularExpression>
#include <QTableView>
#include <QToolButton>

using namespace ks;
using namespace ks::test;

class ComparePageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }

    void aPinnedRunsRowHasAStripe()
    {
        WindowDriver ui;
        ui.open({});
        ui.search("rmsnorm");
        const auto hasStripe = [table = ui.find<QTableView>("runs")](int row) {
            const QImage image = table->viewport()->grab().toImage();
            return image.pixelColor(1, table->rowViewportPosition(row) +
                                           table->rowHeight(row) / 2) == colours().accent;
        };
        ui.clickRow(3);
        ui.press("Ctrl+B");
        ui.clickRow(2);
        QVERIFY(hasStripe(3));
        QVERIFY(!hasStripe(2));
        ui.trigger("clearComparison");
        QVERIFY(!hasStripe(3));
    }

    void pinnedRunsAreComparedWithTheSelectionOnRequest()
    {
        WindowDriver ui;
        ui.open({});
        ui.search("rmsnorm");
        ui.clickRow(3);
        ui.press("Ctrl+B");
        QCOMPARE(ui.page(), Page::Runs);
        QCOMPARE(ui.find<QAction>("compare")->iconText(), "Compare (1 pinned)");
        ui.clickRow(2);
        ui.press("Ctrl+E");
        // Both means are rounded to three digits, which is most of the interval.
        VERIFY_CONTAINS(ui.labels("compareFigures"),
                        "A · PyTorch eager|21.7 ms|baseline · mean of 100|B · torch.compile "
                        "(inductor)|1.76× faster|12.3 ms · 95% interval 1.75× to 1.78× faster");
        QVERIFY(!ui.shows("compareCaption"));
        VERIFY_CONTAINS(ui.labels("comparison"),
                        "What differs|A|B|Code|PyTorch eager|torch.compile (inductor)|");
        QVERIFY(!ui.labels("comparison").contains("GPU"));

        ui.press("Ctrl+D, Alt+Left");
        ui.clickRow(1);
        ui.press("Ctrl+E");
        VERIFY_CONTAINS(ui.labels("compareFigures"),
                        "C · PyTorch eager|1.53× faster|14.2 ms · no verdict");
        QVERIFY(ui.labels("compareFigures").endsWith(" · H100 80GB HBM3"));
        VERIFY_CONTAINS(ui.text("compareCaption"), "C: There is no verdict: the GPUs differ");
        VERIFY_CONTAINS(ui.labels("comparison"), "form factor|PCIe|PCIe|80GB HBM3");
        QCOMPARE(ui.plot("spreads").y.rows.size(), 3);
        QVERIFY(!ui.labels("comparePage").contains("vendor"));
        ui.click("showShared");
        VERIFY_CONTAINS(ui.labels("sharedConditions"), "vendor|nvidia");

        // The comparison and the pins outlast a reload.
        const QString figures = ui.labels("compareFigures");
        ui.press("F5");
        ui.waitForLoading();
        QCOMPARE(ui.labels("compareFigures"), figures);
        ui.open({m_folder.write("extra", jsonLines({bundle("a", 1)})), samplePath});
        QCOMPARE(ui.workspace().pinned().size(), 2);

        // Another workload gets no speedup, and its row of the chart names it.
        ui.search("pooling");
        ui.press("Ctrl+E");
        VERIFY_CONTAINS(ui.labels("compareFigures"), "no speedup can be given");
        VERIFY_CONTAINS(ui.plot("spreads").y.rows.value(2), "Average Pooling 3D");
        ui.trigger("clearComparison");
        QCOMPARE(ui.workspace().pinned().size(), 0);

        ui.window.open({}, {"52057e", "e419b5"});
        ui.waitForLoading();
        VERIFY_CONTAINS(ui.labels("compareFigures"), "B · PyTorch eager|1.76× slower");
    }

    void aLoneRunIsComparedWithItsNearestRival()
    {
        WindowDriver ui;
        ui.open({m_folder.write("three",
                                jsonLines({gemmReport("a", 64, 1000), gemmReport("b", 64, 2000),
                                           gemmReport("c", 64, 3000)}))});
        ui.press("Ctrl+E");
        QCOMPARE(ui.labels("compareFigures"),
                 "A · b|2.00 µs|baseline · mean|B · a|2.00× faster|1.00 µs · no spread given");
        for (const char *keys : {"Ctrl+2", "Ctrl+4", "Ctrl+E", "Alt+Left"})
            ui.press(keys);
        QCOMPARE(ui.page(), Page::Group);
        ui.click("groupCrumb0");
        ui.clickRow(2);
        ui.press("Ctrl+E");
        QCOMPARE(ui.labels("compareFigures"),
                 "A · a|1.00 µs|baseline · mean|B · c|3.00× slower|3.00 µs · no spread given");
    }

    void runsOfOneNameAreToldApartByTheirFiles()
    {
        REQUIRE_DATA();
        WindowDriver ui;
        ui.open({dataPath("others/nvbench/copy1d_run1.json"),
                 dataPath("others/nvbench/copy1d_run2.json")});
        ui.press("Ctrl+3");
        ui.clickRow(0, "pairs");
        ui.press("Return");
        VERIFY_CONTAINS(ui.labels("comparison"), "|File|copy1d_run1.json|copy1d_run2.json|");
    }

    void eightMarkedRunsAreComparedAtOnce()
    {
        std::vector<nlohmann::json> runs;
        for (int kernel = 1; kernel <= 9; ++kernel)
            runs.push_back(gemmReport("k" + std::to_string(kernel), 64, kernel * 1000LL));
        WindowDriver ui;
        ui.open({m_folder.write("nine", jsonLines(runs))});
        ui.press("Ctrl+A, Ctrl+E");
        VERIFY_CONTAINS(ui.text("status"), "8 runs at most");
        QCOMPARE(ui.labels("compareFigures").count(" slower"), 7);
        VERIFY_CONTAINS(ui.labels("compareFigures"), "H · k8|8.00× slower");
        VERIFY_CONTAINS(ui.labels("comparison"), "Code|k1|k2|k3|k4|k5|k6|k7|k8|");
        QCOMPARE(ui.plot("spreads").y.rows.size(), 8);

        ui.choose("compareBaseline", "Baseline: B");
        VERIFY_CONTAINS(ui.labels("compareFigures"),
                        "A · k2|2.00 µs|baseline · mean|B · k1|2.00× faster");
        ui.find<QToolButton>("compareRemove")->menu()->actions().at(1)->trigger();
        settle();
        VERIFY_CONTAINS(ui.labels("comparison"), "Code|k2|k3|k4|k5|k6|k7|k8|");

        ui.press("Ctrl+2, Ctrl+A, Ctrl+D");
        QCOMPARE(ui.workspace().pinned().size(), 8);
        ui.clickRow(1);
        ui.press("Ctrl+Backspace");
        QCOMPARE(ui.workspace().pinned().size(), 7);
    }

    void noDigestIsShownInFull()
    {
        // A protocol that is not loaded is known only by its digest.
        std::vector<nlohmann::json> runs;
        for (const char *name : {"a", "b"})
            runs.push_back(
                bundle(name, 10, {{"protocolDigest", Digest::of({name}).toString()}})["run"]);
        WindowDriver ui;
        ui.open({m_folder.write("bare", jsonLines(runs))});
        ui.press("Ctrl+A, Ctrl+E");
        ui.click("showShared");
        VERIFY_CONTAINS(ui.labels("comparison"), QRegularExpression("[0-9a-f]{8}…"));
        QVERIFY(!ui.labels("comparePage").contains(QRegularExpression("[0-9a-f]{24}")));
    }

    void aRerunIsComparedWithItsReport()
    {
        keepRmsNormRerun("NVIDIA H100 PCIe", 43.4);
        WindowDriver ui;
        ui.open({});
        ui.clickItem("sources", "Reruns");
        ui.press("Ctrl+E");
        VERIFY_CONTAINS(ui.labels("compareFigures"), "A · PyTorch eager|21.7 ms|baseline");
        VERIFY_CONTAINS(ui.labels("compareFigures"), "|2.00× slower|43.4 ms · ");
        QCOMPARE(ui.plot("spreads").y.rowInks, std::vector({Ink::Accent, Ink::Local}));
        QCOMPARE(marksOf(ui.plot("spreads"), Series::Shape::Swarm).size(), 3);
    }

    void aCpuRunStaysOffTheAxisOfItsReport()
    {
        keepRmsNormRerun("A made-up CPU", 900, "cpu");
        WindowDriver ui;
        ui.open({});
        ui.clickItem("sources", "Reruns");
        ui.press("Ctrl+E");
        VERIFY_CONTAINS(ui.labels("compareFigures"), "|900 ms|no speedup can be given");
        QCOMPARE(ui.plot("spreads").y.rows.size(), 1);
        VERIFY_CONTAINS(ui.text("spreadsCaption"),
                        "Not drawn, as this axis does not measure it: B.");
    }

    void twoSetsPutTheWorstPairFirst()
    {
        WindowDriver ui;
        ui.open({m_folder.write("1.jsonl",
                                jsonLines({gemmReport("k", 1, 4000), gemmReport("k", 2, 4000),
                                           gemmReport("k", 3, 4000)})),
                 m_folder.write("2.jsonl",
                                jsonLines({gemmReport("k", 1, 2000), gemmReport("k", 2, 16'000),
                                           gemmReport("k", 3, 8000)}))});
        // One implementation makes no two sets, so the page turns to the files by itself.
        ui.press("Ctrl+3");
        QTRY_COMPARE(ui.columnText("pairs", "Speedup"), "4.00× slower|2.00× slower|2.00× faster");
        QCOMPARE(ui.table("pairs")->currentIndex().row(), 0);
        std::vector<Mark> bars = marksOf(ui.plot("speedups"), Series::Shape::Columns);
        std::ranges::sort(bars, {}, &Mark::x);
        QList<double> speedups;
        for (const Mark &bar : bars)
            speedups << bar.y2;
        QCOMPARE(speedups, QList({0.25, 0.5, 2.0}));
        QCOMPARE(letteringOf(ui.plot("speedups")),
                 QStringList(
                     {"4.00× slower\nGEMM", "2.00× faster\nGEMM", "geometric mean: 1.59× slower"}));
    }

private:
    Folder m_folder;
};

ADD_SUITE(ComparePageTest, QApplication)
#include "tst_compare_page.moc"
