// Following one's own kernel in the window, from edit to edit and over a range of sizes.

#include "cuda/system/toolkit.h"
#include "tests/support/files.h"
#include "tests/support/own_problems.h"
#include "tests/support/suite.h"
#include "tests/views/window_driver.h"

#include <QApplication>
#include <QCheckBox>
#include <QDesktopServices>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>

using namespace ks;
using namespace ks::test;

class FollowingTest : public QObject, OwnProblemFixture {
    Q_OBJECT

public Q_SLOTS:
    void open(const QUrl &url) { m_opened = url; }

private Q_SLOTS:
    void init()
    {
        startAfresh();
        copyOwnFiles();
    }

    void aBlankFolderGetsThreeVersionsThatOutlastARestart()
    {
        REQUIRE_PYTHON();
        const ScopedVariable python("PATH", folderOfPython() + ':' + qEnvironmentVariable("PATH"));
        QByteArray second;
        {
            WindowDriver ui;
            ui.open({});
            ui.waitForDevices();
            ui.trigger("newKernel");
            ui.find<QLineEdit>("kernelProblem")->setText(path("new.py"));
            VERIFY_CONTAINS(ui.text("kernelOutlook"), "with an example to edit");
            ui.click("createKernel");
            QCOMPARE(ui.page(), Page::Kernel);
            ui.trigger("rerun");
            waitForVersion(ui, "v1");
            VERIFY_CONTAINS(ui.labels("kernelFigures"), "Against the reference");
            VERIFY_CONTAINS(ui.labels("kernelFigures"), "CPU");

            edit("new_kernel.py", "    total = x",
                 "    __import__('time').sleep(0.03)\n    total = x");
            second = readFile(path("new_kernel.py"));
            waitForVersion(ui, "v2");
            VERIFY_CONTAINS(ui.labels("kernelFigures"),
                            QRegularExpression("Against v1.[0-9.]+× slower"));
            QCOMPARE(ui.text("kernelCodeCaption"), "against v1: +1 −0");

            // A broken problem makes no version, and the page shows its line.
            edit("new.py", "x + residual", "x + nothing");
            QTRY_VERIFY_WITH_TIMEOUT(ui.text("kernelReason").contains("new.py:12"), patience);
            VERIFY_CONTAINS(ui.text("kernelCode"), "x + nothing");
            ui.click("watch");
            edit("new.py", "x + nothing", "x + residual");
            edit("new_kernel.py", "* weight", "+ weight");
            ui.trigger("rerun");
            waitForVersion(ui, "v3");
            VERIFY_CONTAINS(ui.labels("kernelFigures"), "✗ Wrong");
        }
        WindowDriver ui;
        ui.open({});
        ui.clickItem("sources", "new_kernel.py");
        waitForVersion(ui, "v3");
        auto *versions = ui.find<QListWidget>("versions");
        QCOMPARE(versions->count(), 3);
        QVERIFY(!ui.find<QCheckBox>("watch")->isChecked());
        versions->setCurrentRow(1);
        QTRY_VERIFY(ui.labels("kernelFigures").contains("Against v1"));
        ui.trigger("restoreVersion");
        QCOMPARE(readFile(path("new_kernel.py")), second);

        edit("new.py", "x + residual", "x - residual");
        ui.trigger("startAgain");
        VERIFY_CONTAINS(readFile(path("new_kernel.py")), "x - residual");

        QDesktopServices::setUrlHandler("file", this, "open");
        ui.click("openInEditor");
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(m_opened, QUrl::fromLocalFile(path("new_kernel.py")));

        ui.trigger("removeKernel");
        ui.click("confirmDelete");
        QTRY_VERIFY(filterRows(*ui.workspace().catalog(), Query::parse("candidate")).empty());
        QVERIFY(rememberedKernels().empty() && exists(path("new_kernel.py")));
    }

    void beatItStartsFromAPublishedRun()
    {
        REQUIRE_EMULATION();
        const ScopedVariable module("KERNELSCOPE_CUDA_MODULE", emulatedModule());
        const ScopedVariable toolkit("CUDA_HOME", emulatedToolkit());
        {
            WindowDriver ui;
            ui.open({write("report.json",
                           QByteArray::fromStdString(gemmReport("theirs", 1, 1000).dump()))});
            ui.clickRow(0);
            ui.waitForDevices();
            ui.trigger("beatRun");
            ui.find<QLineEdit>("kernelFile")->setText(path("mine.cu"));
            ui.click("createKernel");
            QTRY_VERIFY(ui.text("kernelSubtitle").contains("to beat: 1.00 µs"));
            ui.click("kernelOptions");
            ui.find<QLineEdit>("sizes")->setText("n = 4, k=8");
            const QByteArray start = readFile(path("mine.cu"));

            write("mine.cu", start + "int broken = ;\n");
            QTRY_VERIFY_WITH_TIMEOUT(ui.labels("kernelFigures").contains("✗"), patience);
            VERIFY_CONTAINS(ui.text("kernelReason"),
                            QString("mine.cu:%1").arg(start.count('\n') + 1));
            write("mine.cu", start);
            QTRY_VERIFY_WITH_TIMEOUT(
                ui.labels("kernelFigures").contains("Against our implementation"), patience);
            ui.click("breakdown");
            write("mine.cu", start + "// Another version.\n");
            QTRY_VERIFY_WITH_TIMEOUT(ui.labels("kernelFigures").contains("Against v"), patience);
            ui.click("showKernels");
            VERIFY_CONTAINS(ui.text("kernelsLaunched").remove(u'\u200b'), "write_out");
            ui.trigger("showAgainstReport");
            QTRY_VERIFY(ui.labels("rerunFigures").contains("Against the previous version's"));
            VERIFY_CONTAINS(ui.text("plan"), "best so far");
        }
        // The report is no longer open, and the kernel still runs, at the sizes that it had.
        WindowDriver ui;
        ui.open({});
        ui.waitForDevices();
        ui.clickItem("sources", "mine.cu");
        const int before = ui.find<QListWidget>("versions")->count();
        edit("mine.cu", "Another", "A further");
        ui.press("Ctrl+R");
        waitForVersion(ui, QString("v%1").arg(before + 1));
        VERIFY_CONTAINS(ui.labels("kernelFigures"), QString("Against v%1").arg(before));
    }

    // The device is the stand-ins', so its floor comes from rates that are measured on them.
    void anOwnProblemOnAGpuLeadsWithItsFloor()
    {
        REQUIRE_EMULATION();
        const ScopedVariable module("KERNELSCOPE_CUDA_MODULE", emulatedModule());
        const ScopedVariable toolkit("CUDA_HOME", emulatedToolkit());
        WindowDriver ui;
        ui.open({});
        ui.waitForDevices();
        ui.trigger("newKernel");
        ui.find<QLineEdit>("kernelProblem")
            ->setText(write("twice.recipe", "kernelscope-recipe 2\nrecipe twice\nsizes n=64\n"
                                            "input x [n]\noutput x + x\n"));
        ui.click("createKernel");
        ui.trigger("rerun");
        waitForVersion(ui, "v1");
        VERIFY_CONTAINS(ui.labels("kernelFigures"),
                        QRegularExpression(R"(Speed of light \(est.\).*bound by memory)"));
    }

    void droppingRunsNothingAndWithoutAGpuEachSaveCompiles()
    {
        if (system::findNvidiaTool("nvcc").empty())
            QSKIP("There is no nvcc.");
        edit("gated_norm.py", "import torch", "open('" + path("sprung").toUtf8() + "', 'w')");
        WindowDriver ui;
        ui.open({});
        ui.waitForDevices();
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path("gated_norm.py"))});
        QDragEnterEvent enter({}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&ui.window, &enter);
        QApplication::sendEvent(&ui.window, &drop);
        QTRY_COMPARE(ui.text("kernelProblem"), path("gated_norm.py"));
        QCOMPARE(childProcesses(), QStringList());

        ui.find<QLineEdit>("kernelFile")->setText(path("in_cuda.cu"));
        ui.click("createKernel");
        QTRY_COMPARE(ui.text("rerunButton"), "Compile");
        ui.click("rerunButton");
        QTRY_VERIFY_WITH_TIMEOUT(ui.labels("kernelFigures").contains("✓ Compiles"), patience);
        edit("gates.cuh", "-gate", "-nothing");
        QTRY_VERIFY_WITH_TIMEOUT(ui.labels("kernelFigures").contains("✗ Errors"), patience);
        VERIFY_CONTAINS(ui.text("kernelCode"),
                        QRegularExpression("-nothing.*\n.*\"nothing\" is undefined"));
        QVERIFY(!exists(path("sprung")));
    }

    void aRangeOfOneSizeGivesAScalingChart()
    {
        WindowDriver ui;
        ui.open({sourcePath("tests/cases/kernels/baseline_time_torch.json")});
        ui.clickRow(0);
        ui.waitForDevices();
        ui.press("Alt+E");
        ui.click("showOptions");
        ui.find<QLineEdit>("sizes")->setText("batch_size=");
        settle();
        VERIFY_CONTAINS(ui.labels("launcher"), "A size is NAME=N");
        ui.find<QLineEdit>("sizes")->setText("batch_size=2..8 dim=64");
        settle();
        ui.click("rerunButton");
        QTRY_VERIFY_WITH_TIMEOUT(!ui.plot("otherReruns").isEmpty() &&
                                     ui.plot("otherReruns").series[0].marks.size() == 3,
                                 patience);
        QCOMPARE(ui.plot("otherReruns").x.title, "batch_size");
        QCOMPARE(ui.plot("otherReruns").series[0].marks[2].x, 8);
        QVERIFY(ui.shows("otherReruns"));
        VERIFY_CONTAINS(ui.plot("otherReruns").caption, "CPU");
    }

private:
    static QString folderOfPython()
    {
        return QFileInfo(qEnvironmentVariable("KERNELSCOPE_TEST_PYTHON")).path();
    }

    static void waitForVersion(const WindowDriver &ui, const QString &name)
    {
        const auto *versions = ui.find<QListWidget>("versions");
        QTRY_VERIFY2_WITH_TIMEOUT(versions->count() > 0 &&
                                      versions->item(0)->text().startsWith(name),
                                  qPrintable(name + ": " + ui.text("kernelReason")), patience);
    }

    QUrl m_opened;
};

ADD_SUITE(FollowingTest, QApplication)
#include "tst_following.moc"
