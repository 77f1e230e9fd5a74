// The library, the queue and the machines in the real window, over the stand-ins.

#include "models/rerun/open_collection.h"
#include "models/rerun/plan/target.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/reruns.h"
#include "tests/support/suite.h"
#include "tests/views/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

using namespace ks;
using namespace ks::test;

namespace {

void type(const WindowDriver &ui, const QString &name, const QString &text)
{
    ui.find<QLineEdit>(name)->selectAll();
    QTest::keyClicks(ui.find<QLineEdit>(name), text);
}

} // namespace

class EvidenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        REQUIRE_EMULATION();
        startAfresh();
        qputenv("KERNELSCOPE_CUDA_MODULE", emulatedModule().toLocal8Bit());
    }

    void aRerunIsKeptAnnotatedAttestedAndDeleted()
    {
        const QString path =
            m_folder.write("one", jsonLines({smallRmsNormReport(emulatedGpu, 1000, 4)}));
        {
            WindowDriver ui;
            ui.open({path});
            ui.click("rerunButton");
            QTRY_COMPARE_WITH_TIMEOUT(ui.rows(), 2, patience);
            QCOMPARE((ui.rowText("runs", 0) + ui.rowText("runs", 1)).count("|local"), 1);
            ui.trigger("editNote");
            ui.find<QInputDialog>()->setTextValue("<i>warm room</i>");
            ui.find<QInputDialog>()->accept();
            QTRY_VERIFY_WITH_TIMEOUT(ui.text("details").contains("<i>warm room</i>"), patience);
        }
        WindowDriver ui;
        ui.open({path});
        ui.search("evidence:reported");
        VERIFY_CONTAINS(ui.text("details"), "Your reruns");
        VERIFY_CONTAINS(ui.text("rerunPage"), "That does not refute the report");
        VERIFY_CONTAINS(ui.text("rerunPage"), "Our unfused one, in place of PyTorch eager");
        ui.showChart("Reruns");
        QCOMPARE(ui.plot("rerunHistory").series.front().marks.size(), 1);
        ui.clickRow(0, "reruns");
        VERIFY_CONTAINS(ui.text("details"), "Differences from the report");
        ui.trigger("copyAttestation");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "Type: environment_note");
        ui.trigger("exportSelection");
        ui.nameFile(m_folder.path("mine.yaml"));
        QCOMPARE(localRuns(*openCollection({m_folder.path("mine.yaml")})).size(), 1);

        ui.trigger("deleteRerun");
        ui.find<QMessageBox>()->defaultButton()->click();
        QTRY_VERIFY(!ui.window.findChild<QMessageBox *>());
        QCOMPARE(localRuns(*openCollection({})).size(), 1);
        ui.trigger("deleteRerun");
        ui.click("confirmDelete");
        QTRY_COMPARE_WITH_TIMEOUT(ui.text("count"), "1 of 1", patience);
        QCOMPARE(localRuns(*openCollection({})).size(), 0);
    }

    void aCommandsRerunAppearsInAnOpenWindow()
    {
        WindowDriver ui;
        ui.open({});
        QCOMPARE(kernelscope(
                     "rerun --run e419 --device cpu --trials 1 --axis batch_size=1 --axis dim1=1")
                     .status,
                 0);
        QTRY_COMPARE_WITH_TIMEOUT(ui.rows(), 21, patience);
    }

    void theQueueIsCancelledResumedAndOutlastsTheWindow()
    {
        const QString path = m_folder.write(
            "three", jsonLines({smallRmsNormReport(emulatedGpu, 1000, 3),
                                gemmReport("theirs", 1, 1000), bundle("unknown", 5)}));
        {
            const ScopedVariable fault("STAND_IN_FAULT", "hang");
            WindowDriver ui;
            ui.open({path});
            ui.trigger("queueReruns");
            VERIFY_CONTAINS(ui.text("queueAdvice"), "No engine knows 1 of these");
            ui.click("startQueue");
            QTRY_VERIFY_WITH_TIMEOUT(ui.text("queueState").startsWith("1 of 3 done"), patience);
            ui.showTab("Runs");
            VERIFY_CONTAINS(ui.text("rerunPage"), "The queue is using this device");
            ui.showTab("Queue (2 left)");
            ui.trigger("cancelQueue");
            VERIFY_CONTAINS(ui.text("queueState"), "Cancelled");
            QTRY_COMPARE(childProcesses(), QStringList());
            ui.trigger("resumeQueue");
            QTRY_VERIFY(ui.rowText("queue", 0).startsWith("Running"));
        }
        WindowDriver ui;
        ui.open({});
        ui.showTab("Queue");
        QTRY_COMPARE_WITH_TIMEOUT(ui.text("queueState"), "3 of 3 done.", patience);
        QCOMPARE(ui.text("queueSummary"),
                 "Matches: 0 · Faster: 0 · Slower: 1 · Not comparable: 1 · Failed: 0 · Skipped: 1");
        QTRY_COMPARE_WITH_TIMEOUT(ui.text("count"), "22 of 22", patience);
        ui.trigger("exportQueue");
        ui.nameFile(m_folder.path("summary.md"));
        VERIFY_CONTAINS(readFile(m_folder.path("summary.md")), "Slower: 1");
    }

    void aMachineIsAddedTestedAndUsed()
    {
        qputenv("KERNELSCOPE_CUDA_MODULE", "/nowhere.so");
        WindowDriver ui;
        ui.open({m_folder.write("one", jsonLines({smallRmsNormReport(emulatedGpu, 1000, 4)}))});
        ui.choose("method", "PyTorch");
        QCOMPARE(ui.text("rerunButton"), "Get the Problems…");
        ui.trigger("machines");
        ui.click("addMachine");
        ui.click("testMachine");
        QTRY_VERIFY(ui.text("machineAnswer").contains("needs a command prefix"));
        type(ui, "machineVia", "env KERNELSCOPE_CUDA_MODULE=" + emulatedModule());
        type(ui, "machineName", "box");
        ui.click("testMachine");
        QTRY_VERIFY_WITH_TIMEOUT(ui.text("machineAnswer").contains(emulatedGpu), patience);
        QTest::keyClick(ui.find<QLineEdit>("machineName"), Qt::Key_Return);
        QCOMPARE(savedTargets().size(), 1);

        ui.choose("method", "Like the run");
        ui.choose("device", "box");
        ui.click("rerunButton");
        QTRY_VERIFY_WITH_TIMEOUT(ui.text("rerunPage").contains("That does not refute the report"),
                                 patience);
    }

private:
    Folder m_folder;
};

ADD_SUITE(EvidenceTest, QApplication)
#include "tst_evidence.moc"
