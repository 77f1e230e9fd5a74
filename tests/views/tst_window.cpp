#include "models/rerun/open_collection.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/views/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

using namespace ks;
using namespace ks::test;

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }

    void theFirstLaunchShowsTheCreditedSample()
    {
        WindowDriver ui;
        ui.open({});
        QCOMPARE(ui.rows(), 20);
        VERIFY_CONTAINS(ui.text("status"), "from KernelBench");
        VERIFY_CONTAINS(ui.labels("summary"), "Average Pooling 3D");
        // Each of the group's two runs has a box with whiskers, and no invented samples.
        const Plot &plot = ui.plot("runsChart");
        QCOMPARE(plot.y.rows.size(), 2);
        QCOMPARE(marksOf(plot, Series::Shape::Bars).size(), 2);
        QCOMPARE(marksOf(plot, Series::Shape::Whiskers).size(), 2);
        QCOMPARE(marksOf(plot, Series::Shape::Swarm).size(), 0);
    }

    void rawSamplesAreDrawnAroundTheStatedFigure()
    {
        m_folder.write("samples.json", "[9, 10, 11]");
        const nlohmann::json reference = {{"uri", "samples.json"},
                                          {"digest", Digest::of({"[9, 10, 11]"}).toString()}};
        WindowDriver ui;
        ui.open({m_folder.write(
            "sampled", jsonLines({bundle("a", 10, {{"timing", {{"rawSamples", reference}}}})}))});
        QCOMPARE(marksOf(ui.plot("runsChart"), Series::Shape::Swarm).size(), 3);
        QCOMPARE(marksOf(ui.plot("runsChart"), Series::Shape::Strokes).at(0).x, 10);
        ui.choose("runsChartKind", "Samples");
        VERIFY_CONTAINS(ui.text("runsChartCaption"), "raw samples");
        ui.choose("runsChartOption", "Histogram");
        double counted = 0;
        for (const Mark &bin : marksOf(ui.plot("runsChart"), Series::Shape::Columns))
            counted += bin.y2;
        QCOMPARE(counted, 3);
    }

    void searchingAndSortingKeepRanksAndTheSelection()
    {
        WindowDriver ui;
        ui.open({});
        ui.search("rmsnorm eager");
        QCOMPARE(ui.text("count"), "2 of 20");
        ui.clickRow(1);
        QCOMPARE(ui.table()->model()->index(1, 0).data(), "2/2");
        ui.clickHeader("Time");
        ui.clickHeader("Time");
        QCOMPARE(ui.table()->currentIndex().row(), 0);
        VERIFY_CONTAINS(ui.labels("summary"), "|21.7 ms|");
        ui.trigger("copyCitation");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "sha256:e419b5cb");
        ui.press("Alt+N");
        VERIFY_CONTAINS(ui.text("manifest"), "\"mean\": 21700000");

        // The ranking has the runs that the search hides.
        ui.press("Alt+U, Alt+2");
        QCOMPARE(marksOf(ui.plot("runsChart"), Series::Shape::Bars).at(1).x2, 21.7e6);
        ui.press("Ctrl+4");
        QCOMPARE(ui.rows("ranking"), 2);
        ui.clickRow(0, "ranking");
        VERIFY_CONTAINS(ui.labels("summary"), "|12.3 ms|");

        ui.search("latency<2");
        VERIFY_CONTAINS(ui.text("count"), "needs a number and a unit");
        ui.search("nothing-at-all");
        QCOMPARE(ui.rows(), 0);
        VERIFY_CONTAINS(ui.labels("summary"), "Select a run");
    }

    void droppedFilesAddUpAndDamageIsListed()
    {
        WindowDriver ui;
        ui.open({m_folder.write(
            "page.txt", pageOf(bundle("a", 10), 4).replace("Tiled kernel", "<b>bold</b>"))});
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_folder.write(
            "more.jsonl", jsonLines({bundle("a", 10), bundle("b", 5)}) + "{oops\n"))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&ui.window, &enter);
        QCoreApplication::sendEvent(&ui.window, &drop);
        ui.waitForLoading();
        QVERIFY(ui.shows("messages"));
        QCOMPARE(ui.table("messages")->model()->index(0, 2).data(), "line 3");
        ui.click("messagesCrumb0");
        QCOMPARE(ui.workspace().catalog()->size(), 2);
        QCOMPARE(ui.rows(), 2);
        QCOMPARE(ui.selectedId(), "a");
        VERIFY_CONTAINS(ui.details(),
                        "Rank 4 in its group, as its page states. Rank 2 of the 2 loaded runs of "
                        "its group. It is 2.00× slower than the fastest of them.");
        VERIFY_CONTAINS(ui.details(), "<b>bold</b>");
        ui.trigger("closeAll");
        ui.waitForLoading();
        QCOMPARE(ui.rows(), 20);
    }

    void cancellingALoadKeepsWhatWasOpen()
    {
        WindowDriver ui;
        ui.open({});
        ui.window.open({m_folder.write("many", jsonLines({bundle("a", 10)}).repeated(20'000))});
        ui.click("cancelLoading");
        VERIFY_CONTAINS(ui.text("status"), "cancelled");
        QCOMPARE(ui.rows(), 20);
        ui.open({m_folder.write("few", jsonLines({bundle("b", 1), bundle("c", 2)}))});
        QCOMPARE(ui.rows(), 2);
    }

    void theRealCatalogAndPagesOpenTogether()
    {
        REQUIRE_DATA();
        WindowDriver ui;
        ui.open({dataPath("kernelindex"), dataPath("kernelbench"), dataPath("pages")});
        // The catalog's 7,857, KernelBench's 1,000, the examples' one and the submission's one.
        QCOMPARE(ui.text("count"), "8,859 of 8,859");
        VERIFY_CONTAINS(ui.text("status"), "Serving runs, not shown: 723"); // One is an example.
        ui.window.workspace().setQueryText("H100_PCIe_LambdaLabs/torch/level1/36_");
        ui.press("Ctrl+2");
        VERIFY_CONTAINS(ui.details(), "Rank 2 of the 2 loaded runs of its group. It is 1.76× "
                                      "slower than the fastest of them.");
        VERIFY_CONTAINS(ui.cell("runs", 0, "Rank").data(Qt::ToolTipRole).toString(),
                        "Its page reported rank 2.");
    }

private:
    Folder m_folder;
};

ADD_SUITE(WindowTest, QApplication)
#include "tst_window.moc"
