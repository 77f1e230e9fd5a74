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
#include <QTreeWidget>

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
            ui.waitForDevices();
            ui.press("Ctrl+R");
            ui.waitForReruns(1);
            QCOMPARE(ui.itemsUnder("sources", "Mine"), QStringList("Reruns 1"));
            ui.trigger("editNote");
            ui.find<QInputDialog>()->setTextValue("<i>warm room</i>");
            ui.find<QInputDialog>()->accept();
            QTRY_VERIFY_WITH_TIMEOUT(ui.text("rerunSubtitle").contains("<i>warm room</i>"),
                                     patience);
        }
        WindowDriver ui;
        ui.open({path});
        VERIFY_CONTAINS(ui.labels("facts"), "|Your rerun|");
        VERIFY_CONTAINS(ui.details(), "Your reruns");
        ui.choose("runsChartKind", "Reruns");
        QCOMPARE(ui.plot("runsChart").series.front().marks.size(), 1);
        ui.click("toRerun");
        VERIFY_CONTAINS(ui.text("rerunSubtitle"), "<i>warm room</i>");
        VERIFY_CONTAINS(ui.labels("rerunFigures"), "Verdict|Slower|It does not test the report");
        VERIFY_CONTAINS(ui.labels("conditions"), "Code|PyTorch eager|≠|Our unfused kernels");
        VERIFY_CONTAINS(
            ui.find<QWidget>("rerunFigures")->findChildren<CardFrame *>().at(3)->toolTip(),
            "That does not refute the report");
        ui.click("showPlan");
        VERIFY_CONTAINS(ui.text("plan"), "Our unfused implementation, in place of PyTorch eager");
        ui.clickItem("sources", "Reruns");
        ui.clickRow(0, "reruns");
        VERIFY_CONTAINS(ui.labels("facts"), "Your note|<i>warm room</i>");
        VERIFY_CONTAINS(ui.details(), "Differences from the report");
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
        ui.waitForReruns(0);
        QCOMPARE(ui.rows("reruns"), 0);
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
        ui.waitForReruns(1);
        QCOMPARE(ui.itemsUnder("sources", "Mine"), QStringList("Reruns 1"));
        QCOMPARE(ui.rows(), 20);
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
            ui.trigger("showRuns");
            ui.trigger("showRerun");
            VERIFY_CONTAINS(ui.labels("launcher"), "The queue is using this device");
            QCOMPARE(ui.item("sources", "Queue")->text(1), "2 left");
            ui.clickItem("sources", "Queue");
            ui.trigger("cancelQueue");
            VERIFY_CONTAINS(ui.text("queueState"), "Cancelled");
            QTRY_COMPARE(childProcesses(), QStringList());
            ui.trigger("resumeQueue");
            QTRY_VERIFY(ui.rowText("queue", 0).startsWith("Running"));
        }
        WindowDriver ui;
        ui.open({});
        ui.clickItem("sources", "Queue");
        QTRY_COMPARE_WITH_TIMEOUT(ui.text("queueState"), "3 of 3 done.", patience);
        QCOMPARE(ui.text("queueSummary"),
                 "Matches: 0 · Faster: 0 · Slower: 1 · Not comparable: 1 · Failed: 0 · Skipped: 1");
        ui.waitForReruns(2);
        ui.trigger("exportQueue");
        ui.nameFile(m_folder.path("summary.md"));
        VERIFY_CONTAINS(readFile(m_folder.path("summary.md")), "Slower: 1");
    }

    void aMachineIsAddedTestedAndUsed()
    {
        qputenv("KERNELSCOPE_CUDA_MODULE", "/nowhere.so");
        WindowDriver ui;
        ui.open({m_folder.write("one", jsonLines({smallRmsNormReport(emulatedGpu, 1000, 4)}))});
        ui.waitForDevices();
        ui.press("Alt+E");
        ui.click("showOptions");
        ui.choose("method", "PyTorch");
        QCOMPARE(ui.text("rerunButton"), "Get the Problems…");
        // The page offers a machine, and then the dialog adds one.
        ui.click("addMachine");
        ui.click("addMachine");
        ui.click("testMachine");
        QTRY_VERIFY(ui.text("machineAnswer").contains("needs a command prefix"));
        type(ui, "machineVia", "env KERNELSCOPE_CUDA_MODULE=" + emulatedModule());
        type(ui, "machineName", "box");
        ui.click("testMachine");
        QTRY_VERIFY_WITH_TIMEOUT(ui.text("machineAnswer").contains(emulatedGpu), patience);
        QTest::keyClick(ui.find<QLineEdit>("machineName"), Qt::Key_Return);
        QCOMPARE(savedTargets().size(), 1);

        ui.choose("method", "Closest to the reported code");
        ui.choose("device", "box");
        ui.click("rerunButton");
        QTRY_VERIFY_WITH_TIMEOUT(
            ui.labels("rerunFigures").contains("Verdict|Slower|It does not test the report"),
            patience);
    }

private:
    Folder m_folder;
};

ADD_SUITE(EvidenceTest, QApplication)
#include "tst_evidence.moc"
