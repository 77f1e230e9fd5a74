// The inside of kernels in the window: what changed, counters, and source beside machine code.

#include "tests/support/nvidia_tools.h"
#include "tests/support/suite.h"
#include "tests/views/window_driver.h"
#include "views/widgets/code_view.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBlock>

using namespace ks;
using namespace ks::test;

class InsideTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }

    void twoReportsOpenOnWhatChanged()
    {
        if (sampleReport("sobelFloat").isEmpty())
            QSKIP("Nsight Compute and its sample reports are not installed.");
        WindowDriver ui;
        ui.open({sampleReport("transposeCoalesced"), sampleReport("transposeNoBankConflicts")});
        QCOMPARE(ui.page(), Page::Compare);
        VERIFY_CONTAINS(ui.labels("compareFigures"),
                        "transposeNoBankConflicts · as profiled|1.42× faster");
        VERIFY_CONTAINS(ui.labels("compareChanges"),
                        "Change|Shared-memory bank conflicts|65,011,712|0|−100%|DRAM throughput");
        QTRY_COMPARE_WITH_TIMEOUT(ui.text("compareCodeCaption"), "against A: +2 −2", patience);
        VERIFY_CONTAINS(ui.text("compareCode"), "TILE_DIM + 1");
        ui.click("compareShowMetrics");
        QVERIFY(ui.rows("compareMetrics") > 800);
        ui.find<QLineEdit>("compareMetricSearch")->setText("GPU duration");
        QCOMPARE(ui.rowText("compareMetrics", 0),
                 "gpu__time_duration.sum|1,420,832 ns|997,632 ns|−29.8%");

        ui.trigger("inspectRun");
        QTRY_VERIFY(
            ui.labels("inspectCounters").contains("Occupancy, achieved|95.6%|of 100% in theory"));
        VERIFY_CONTAINS(ui.labels("inspectStalls"), "long_scoreboard");
    }

    void sourceAndInstructionsLeadToEachOther()
    {
        REQUIRE_TOOL("nvdisasm");
        REQUIRE_TOOL("nvcc");
        WindowDriver ui;
        ui.open({});
        ui.trigger("inspectFile");
        ui.nameFile(sourcePath("tests/cases/kernels/inside.cu"));
        QTRY_VERIFY_WITH_TIMEOUT(ui.shows("inspectChoice"), patience);
        ui.choose("inspectChoice", "tile");
        VERIFY_CONTAINS(ui.labels("inspectResources"), "Shared memory a block|4,096 B");
        auto *source = ui.find<CodeView>("inspectCode"),
             *assembly = ui.find<CodeView>("inspectAssembly");
        QTRY_VERIFY(source->textCursor().block().text().contains(" tile(const float"));
        clickLine(source, "__syncthreads");
        VERIFY_CONTAINS(markedIn(assembly), QRegularExpression("^BAR.SYNC[^\n]*$"));
        // An instruction of an inlined function has its own line, and that of the call.
        clickLine(assembly, "FMUL");
        VERIFY_CONTAINS(
            markedIn(source),
            QRegularExpression("^[^\n]*halved\\(stage[^\n]*\n *return 0.5F \\* value;$"));
        ui.choose("inspectAssemblyKind", "PTX");
        clickLine(source, "__syncthreads");
        VERIFY_CONTAINS(markedIn(assembly), QRegularExpression("^bar.sync[^\n]*$"));
    }

    void versionsSayWhatChangedAndCanBeProfiled()
    {
        REQUIRE_EMULATION();
        REQUIRE_TOOL("nvdisasm");
        const ToolkitOverStandIns toolkit;
        const ScopedVariable module("KERNELSCOPE_CUDA_MODULE", emulatedModule());
        for (const char *edit : {"", "// A comment.", "#define SCRATCH"})
            toolkit.bench(edit);
        WindowDriver ui;
        ui.open({});
        ui.waitForDevices();
        ui.clickItem("sources", "rectify.cu");
        QTRY_VERIFY(ui.text("kernelFindings").contains("stack grew from 0 B to 2,048 B"));
        VERIFY_CONTAINS(ui.labels("kernelChanges"),
                        "v2|v3|Change|Stack a thread|0 B|2,048 B|+2,048 B");
        VERIFY_CONTAINS(ui.text("kernelAssembly"), "STL");
        ui.click("profileVersion");
        QTRY_VERIFY_WITH_TIMEOUT(ui.shows("kernelShowCounters"), patience);
        VERIFY_CONTAINS(ui.text("kernelNotes"), "v2 has no counters yet");
        ui.click("kernelShowCounters");
        VERIFY_CONTAINS(ui.labels("kernelCounters"), "2.00× the floor's 3.07 kB");

        ui.find<QListWidget>("versions")->setCurrentRow(1);
        QTRY_VERIFY(ui.text("kernelFindings").contains("the same machine code"));
        const ScopedVariable tool("STAND_IN_TOOL", "forbidden");
        ui.click("profileVersion");
        QTRY_VERIFY_WITH_TIMEOUT(ui.text("profileState").contains("only root"), patience);
    }

    void withoutAGpuEachSaveIsSetAgainstTheLast()
    {
        REQUIRE_TOOL("nvcc");
        const Folder folder;
        const QByteArray code = readFile(sourcePath("tests/cases/kernels/rectify.cu"));
        WindowDriver ui;
        ui.open({});
        ui.waitForDevices();
        ui.trigger("newKernel");
        ui.find<QLineEdit>("kernelProblem")->setText("relu");
        ui.find<QLineEdit>("kernelFile")->setText(folder.write("mine.cu", code));
        ui.click("createKernel");
        ui.trigger("rerun");
        QTRY_VERIFY_WITH_TIMEOUT(ui.labels("kernelResources").contains("Stack a thread|0 B"),
                                 patience);
        folder.write("mine.cu", "#define SCRATCH\n" + code);
        QTRY_VERIFY_WITH_TIMEOUT(ui.text("kernelFindings").contains("stack grew"), patience);
        QCOMPARE(ui.text("kernelCodeCaption"), "against the last save: +1 −0");
    }

private:
    static void clickLine(CodeView *view, const QString &text)
    {
        view->setTextCursor(QTextCursor(view->document()->find(text).block().next()));
        view->centerCursor();
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->cursorRect(view->document()->find(text)).center());
    }

    static QString markedIn(const CodeView *view)
    {
        QStringList lines;
        for (const int row : view->markedRows())
            lines << view->listing().code.lines[row];
        return lines.join('\n');
    }
};

ADD_SUITE(InsideTest, QApplication)
#include "tst_inside.moc"
