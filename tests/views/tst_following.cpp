// Following one's own kernel in the window, from edit to edit and over a range of sizes.

#include "tests/support/files.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/views/window_driver.h"

#include <QApplication>
#include <QLineEdit>

using namespace ks;
using namespace ks::test;

class FollowingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }

    void aNewKernelIsRerunAtEachSaveAndCanBeRestored()
    {
        REQUIRE_EMULATION();
        const ScopedVariable module("KERNELSCOPE_CUDA_MODULE", emulatedModule());
        const ScopedVariable toolkit("CUDA_HOME", emulatedToolkit());
        const Folder folder;
        WindowDriver ui;
        ui.open({folder.write("report.json",
                              QByteArray::fromStdString(gemmReport("theirs", 1, 1000).dump()))});
        ui.clickRow(0);
        ui.waitForDevices();
        ui.trigger("newKernel");
        const QString path = folder.path("mine.cu");
        ui.nameFile(path);
        ui.find<QLineEdit>("sizes")->setText("n = 4, k=8");
        const QByteArray start = readFile(path);
        const auto candidates = [&] {
            return filterRows(*ui.window.workspace().catalog(), Query::parse("candidate"));
        };

        writeFile(path, start + "int broken = ;\n");
        QTRY_VERIFY_WITH_TIMEOUT(ui.shows("compilerLog"), patience);
        VERIFY_CONTAINS(ui.text("compilerLog"), "What the compiler said");
        VERIFY_CONTAINS(ui.text("compilerLog"), QString("mine.cu:%1").arg(start.count('\n') + 1));
        writeFile(path, start);
        QTRY_COMPARE_WITH_TIMEOUT(candidates().size(), 2U, patience);
        ui.click("breakdown");
        writeFile(path, start + "// Another version.\n");
        QTRY_COMPARE_WITH_TIMEOUT(candidates().size(), 3U, patience);
        QTRY_VERIFY(ui.labels("rerunFigures").contains("Against the previous version's"));
        VERIFY_CONTAINS(ui.text("plan"), "best so far");
        ui.click("showKernels");
        VERIFY_CONTAINS(ui.text("kernelsLaunched").remove(u'\u200b'), "write_out");
        ui.choose("otherRerunsKind", "History");
        const Row first = ui.plot("otherReruns").series.at(0).marks.at(0).run.value_or(0);

        ui.click("watch");
        ui.window.workspace().select(first);
        settle();
        ui.click("restoreVersion");
        QCOMPARE(readFile(path), start);
        QVERIFY(!exists(path + ".bak"));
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
};

ADD_SUITE(FollowingTest, QApplication)
#include "tst_following.moc"
