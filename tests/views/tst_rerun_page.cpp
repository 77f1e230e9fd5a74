// The page of a rerun: before it, while it runs, and with each kind of result.

#include "models/rerun/open_collection.h"
#include "models/session/keep_rerun.h"
#include "tests/support/files.h"
#include "tests/support/reruns.h"
#include "tests/support/suite.h"
#include "tests/views/reports.h"
#include "tests/views/window_driver.h"

#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QProgressBar>
#include <QRegularExpression>
#include <QToolButton>

using namespace ks;
using namespace ks::test;

class RerunPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }

    void fromTheOpenDialogToALiveRerunAndItsVerdict()
    {
        REQUIRE_EMULATION();
        const ScopedVariable module("KERNELSCOPE_CUDA_MODULE", emulatedModule());
        const ScopedVariable fault("STAND_IN_FAULT", "slow");
        const QString path = m_folder.write(
            "report.jsonl",
            jsonLines({bundle("other", 5), smallRmsNormReport(emulatedGpu, 1000, 30)}));
        WindowDriver ui;
        ui.open({});
        ui.trigger("open");
        ui.nameFile(path);
        ui.waitForLoading();
        ui.waitForDevices();
        QCOMPARE(ui.rows(), 2);

        ui.clickRow(1);
        ui.press("Alt+E");
        VERIFY_CONTAINS(ui.labels("launcher"), "cannot be rerun");
        QVERIFY(!ui.shows("rerunButton"));
        ui.press("Alt+Left");
        ui.clickRow(0);
        VERIFY_CONTAINS(ui.details(), "fp32 [8, 64, 8, 32]");
        ui.press("Alt+E");
        QVERIFY(ui.shows("plan"));
        VERIFY_CONTAINS(ui.text("plan"), "pow, mean, add, sqrt, div");
        VERIFY_CONTAINS(ui.labels("rerunFigures"), "Your rerun|—|not run yet");
        ui.press("Ctrl+R");
        QTRY_VERIFY_WITH_TIMEOUT(chartedSamples(ui) > 0, patience);
        QVERIFY(chartedSamples(ui) < 30);
        VERIFY_CONTAINS(ui.labels("rerunFigures"),
                        QString("mean of %1 so far").arg(chartedSamples(ui)));
        QVERIFY(ui.shows("rerunProgress") && ui.shows("rerunButton"));
        QCOMPARE(ui.find<QProgressBar>("rerunProgress")->value(), chartedSamples(ui));
        QCOMPARE(ui.find<QProgressBar>("rerunProgress")->maximum(), 30);
        QCOMPARE(ui.text("rerunButton"), "Cancel");

        ui.waitForReruns(1);
        QVERIFY(!ui.shows("rerunProgress"));
        QCOMPARE(chartedSamples(ui), 30);
        QCOMPARE(chartedReport(ui), 1000);
        QCOMPARE(ui.plot("inOrder").series.at(0).marks.size(), 30);
        VERIFY_CONTAINS(ui.labels("rerunFigures"),
                        QRegularExpression("^Reported.1.00 µs.*Your rerun.[0-9.]+ .?s.mean of 30 "
                                           ".*Difference.[0-9.]+× slower.*Verdict.Slower"));
        ui.click("showPlan");
        VERIFY_CONTAINS(ui.text("plan").simplified(), "check passed");

        // The result stays with its run.
        ui.press("Alt+Left");
        ui.clickRow(1);
        ui.press("Alt+E");
        QCOMPARE(chartedSamples(ui), 0);
        ui.press("Alt+Left");
        ui.clickRow(0);
        ui.press("Alt+E");
        QCOMPARE(chartedSamples(ui), 30);
    }

    void aSuitesCasesAreChosenTimedAndCharted()
    {
        REQUIRE_EMULATION();
        const ScopedVariable module("KERNELSCOPE_CUDA_MODULE", emulatedModule());
        WindowDriver ui;
        openAlone(ui, suiteReport("geomean", emulatedGpu));
        VERIFY_CONTAINS(ui.text("plan"), "the geometric mean of 3 cases");
        ui.click("rerunButton");
        ui.waitForReruns(1);
        VERIFY_CONTAINS(ui.labels("rerunFigures"), "|Difference|");
        QCOMPARE(ui.plot("rerunChart").y.rows,
                 QStringList({"case 0\nk=512 m=1 n=256", "case 1\nk=512 m=3 n=256",
                              "case 2\nk=512 m=8 n=256", "score (geomean)",
                              QString("reported score\n") + emulatedGpu}));

        ui.click("showOptions");
        const QList<QAction *> cases = ui.find<QToolButton>("cases")->menu()->actions();
        cases[0]->trigger();
        cases[2]->trigger();
        QCOMPARE(ui.text("cases"), "2 of 3 cases");
        ui.press("Ctrl+R");
        ui.waitForReruns(2);
        VERIFY_CONTAINS(
            ui.labels("rerunFigures"),
            QString("|2 cases · %1 · some cases|Verdict|Another shape").arg(emulatedGpu));
        VERIFY_CONTAINS(ui.text("rerunReason"), "only some of the cases");
    }

    void withNoGpuTheButtonStaysAliveAndOffersTheCpuOrAMachine()
    {
        WindowDriver ui;
        ui.open({m_folder.write("small", jsonLines({smallRmsNormReport("NVIDIA B200", 1000, 5)}))});
        ui.waitForDevices();
        QCOMPARE(ui.find<QComboBox>("device")->currentText(), "CPU (no GPU found)");
        VERIFY_CONTAINS(ui.text("rerunNote"), "No GPU was found here");
        QVERIFY(ui.find<QAction>("rerun")->isEnabled());
        ui.press("Ctrl+R");
        // The CPU never stands in for a GPU unasked.
        QVERIFY(!ui.workspace().reruns().job());
        VERIFY_CONTAINS(ui.labels("launcher"), "No GPU was found here");
        VERIFY_CONTAINS(ui.labels("launcher"), "no CUDA back end");
        QVERIFY(ui.shows("addMachine"));
        QCOMPARE(ui.text("rerunButton"), "Run on CPU");
        ui.press("Space");
        ui.waitForReruns(1);
        VERIFY_CONTAINS(ui.labels("rerunFigures"), "|Your CPU run|");
        VERIFY_CONTAINS(ui.labels("rerunFigures"),
                        "mean of 5 · not a GPU timing|Verdict|CPU run|It does not test the report");
        VERIFY_CONTAINS(ui.labels("conditions"), "GPU|B200|≠|CPU");
        VERIFY_CONTAINS(ui.text("rerunChartCaption"), "A CPU run, not a GPU timing");
        QCOMPARE(chartedSamples(ui), 5);
        QCOMPARE(ui.plot("rerunChart").credit(), "Data: local reruns. Drawn by KernelScope.");
        QCOMPARE(chartedReport(ui), 0);

        // Wherever the saved run shows, it is not labelled as the GPU's.
        ui.workspace().choose(ui.workspace().sources().back());
        settle();
        VERIFY_CONTAINS(ui.labels("facts"), "Harness|the host's clock|");
        ui.press("Ctrl+E");
        VERIFY_CONTAINS(ui.labels("compareFigures"), "no speedup can be given · CPU");
        QCOMPARE(ui.text("compareCaption"),
                 "B: There is no verdict: only one of them is a CPU run.");
    }

    void cancelStopsTheRunnerAndACrashStaysOnThePage()
    {
        REQUIRE_EMULATION();
        const ScopedVariable module("KERNELSCOPE_CUDA_MODULE", emulatedModule());
        WindowDriver ui;
        openAlone(ui, smallRmsNormReport(emulatedGpu, 1000, 1'000'000));
        ui.click("rerunButton");
        QTRY_VERIFY_WITH_TIMEOUT(chartedSamples(ui) > 0, patience);
        const QString process = "/proc/" + childProcesses().value(0, "none");
        QVERIFY(exists(process));
        ui.click("rerunButton");
        QVERIFY(!ui.workspace().reruns().job());
        // A report of a million samples is drawn away from the main thread.
        QTRY_COMPARE(chartedSamples(ui), 0);
        QTRY_VERIFY(!exists(process));
        QCOMPARE(ui.text("rerunWarnings"), "The rerun was cancelled.");

        const ScopedVariable fault("STAND_IN_FAULT", "crash");
        ui.click("rerunButton");
        QTRY_VERIFY_WITH_TIMEOUT(ui.text("rerunReason").contains("The runner crashed"), patience);
        // The failure is saved, which reloads the library.
        ui.waitForReruns(1);
        ui.press("F5");
        ui.waitForLoading();
        QCOMPARE(ui.page(), Page::Rerun);
        QCOMPARE(ui.selectedId(), "small");
        QVERIFY(!ui.shows("rerunWarnings"));
        VERIFY_CONTAINS(ui.labels("rerunPage"), "Your rerun|✗ Failed|It has no time|");
        VERIFY_CONTAINS(ui.labels("rerunPage"), "The runner crashed");
    }

    void whatDoesNotFitIsOfferedSmaller()
    {
        REQUIRE_EMULATION();
        const ScopedVariable module("KERNELSCOPE_CUDA_MODULE", emulatedModule());
        const ScopedVariable fault("STAND_IN_FAULT", "small-memory");
        WindowDriver ui;
        openAlone(ui, smallRmsNormReport(emulatedGpu, 1000, 3));
        QCOMPARE(ui.text("rerunButton"), "Shrink to fit");
        VERIFY_CONTAINS(ui.text("plan"), "which does not fit in 1.00 MiB free");
        ui.press("Ctrl+R");
        QTRY_VERIFY_WITH_TIMEOUT(ui.text("rerunReason").contains("Out of memory"), patience);
        QTRY_COMPARE(ui.text("rerunButton"), "Shrink to fit");
        ui.click("rerunButton");
        QTRY_VERIFY_WITH_TIMEOUT(ui.labels("rerunFigures").contains("Verdict|Another shape"),
                                 patience);
        VERIFY_CONTAINS(ui.labels("conditions"), "|≠|batch_size=4");
        QCOMPARE(chartedReport(ui), 0);
    }

    void aMatchLeadsWithItsDifferenceAndListsItsConditions()
    {
        keepRmsNormRerun("NVIDIA H100 PCIe", 21.9);
        WindowDriver ui;
        openRmsNorm(ui);
        VERIFY_CONTAINS(ui.labels("rerunFigures"),
                        "Reported|21.7 ms|mean of 100 · H100 PCIe|Your rerun|21.9 ms|mean of 3 · "
                        "H100 PCIe|Difference|+0.9%|within the margin · 95% interval +");
        VERIFY_CONTAINS(ui.labels("rerunFigures"), "|Verdict|✓ Matches|");
        QVERIFY(letteringOf(ui.plot("rerunChart")).contains("within 5% of the report"));
        for (const char *row : {"Conditions|Reported||Your rerun|", "|GPU|H100 PCIe|=|H100 PCIe|",
                                "|Code|PyTorch eager|≠|Our unfused kernels|", "|Samples|100|≠|3|",
                                "|Timer|CUDA events|=|CUDA events|", "|Throttling|not recorded|?|"})
            VERIFY_CONTAINS(ui.labels("conditions"), row);
    }

    void anotherGpuLeadsWithEachSidesSpeedOfLight()
    {
        keepRmsNormRerun("NVIDIA H100 80GB HBM3", 15);
        WindowDriver ui;
        openRmsNorm(ui);
        // 15.0 GB take 7.52 ms at 2.00 TB/s, and 4.49 ms at 3.35 TB/s.
        const QString figures = ui.labels("rerunFigures");
        QVERIFY2(figures.startsWith("Reported speed of light|34.6%|21.7 ms · H100 PCIe|Your speed "
                                    "of light|29.9%|15.0 ms · H100 80GB HBM3|"),
                 qPrintable(figures));
        VERIFY_CONTAINS(figures, "|Verdict|Another GPU|It does not test the report");
        VERIFY_CONTAINS(ui.labels("conditions"), "GPU|H100 PCIe|≠|H100 80GB HBM3");
        QVERIFY(marksOf(ui.plot("rerunChart"), Series::Shape::Band).empty());
    }

    void aCandidateLeadsWithItsSpeedup()
    {
        const CatalogPtr catalog = openCollection({});
        const Run run = runNamed(*catalog, eagerRmsNorm);
        RerunOptions options;
        options.candidate = Candidate{"mine.cu", "// This is never compiled."};
        RerunOutcome outcome = madeUp(run, options, "NVIDIA H100 PCIe", 10);
        outcome.cases.front().baselineNs = {19.98e6, 20e6, 20.02e6};
        QCOMPARE(keepRerun(run, outcome), "");
        WindowDriver ui;
        openRmsNorm(ui);
        const QString figures = ui.labels("rerunFigures");
        QVERIFY2(
            figures.startsWith("Against our implementation's 20.0 ms|2.00× faster|95% interval "),
            qPrintable(figures));
        VERIFY_CONTAINS(figures, "|Your kernel|10.0 ms|");
        QCOMPARE(ui.plot("rerunChart").y.rows,
                 QStringList(
                     {"Reported\nsummary only", "Baseline\n3 samples", "Your kernel\n3 samples"}));
    }

    void anEarlierRerunCanBeChosen()
    {
        keepRmsNormRerun("NVIDIA H100 PCIe", 43.4);
        keepRmsNormRerun("NVIDIA H100 PCIe", 21.9);
        WindowDriver ui;
        openRmsNorm(ui);
        VERIFY_CONTAINS(ui.labels("rerunFigures"), "Your rerun|21.9 ms");
        ui.choose("earlierReruns", "43.4 ms");
        VERIFY_CONTAINS(ui.labels("rerunFigures"), "Difference|2.00× slower");
        QCOMPARE(ui.page(), Page::Rerun);
    }

private:
    void openAlone(WindowDriver &ui, const nlohmann::json &report) const
    {
        ui.open({m_folder.write("alone.jsonl", jsonLines({report}))});
        ui.waitForDevices();
        ui.press("Alt+E");
    }

    static void openRmsNorm(WindowDriver &ui)
    {
        ui.window.open({}, {eagerRmsNorm});
        ui.waitForLoading();
        QCOMPARE(ui.text("toRerun"), "Open your rerun ›");
        ui.click("toRerun");
    }

    /// Counts the dots or, where the samples are so many that they get a histogram, reads the row's
    /// name.
    static int chartedSamples(const WindowDriver &ui)
    {
        const Plot &plot = ui.plot("rerunChart");
        const std::size_t dots = marksOf(plot, Series::Shape::Swarm).size();
        return marksOf(plot, Series::Shape::Columns).empty()
                   ? static_cast<int>(dots)
                   : plot.y.rows.last().section('\n', 1).section(' ', 0, 0).remove(',').toInt();
    }

    /// Returns 0 where the reported value is not drawn.
    static double chartedReport(const WindowDriver &ui)
    {
        const std::vector<Mark> dots = marksOf(ui.plot("rerunChart"), Series::Shape::Dots);
        return dots.empty() ? 0 : dots.front().x;
    }

    Folder m_folder;
};

ADD_SUITE(RerunPageTest, QApplication)
#include "tst_rerun_page.moc"
