// Choosing sources in the sidebar.

#include "models/rerun/open_collection.h"
#include "models/session/keep_rerun.h"
#include "tests/support/files.h"
#include "tests/support/reruns.h"
#include "tests/support/suite.h"
#include "tests/views/reports.h"
#include "tests/views/window_driver.h"

#include <QApplication>
#include <QTreeWidget>

using namespace ks;
using namespace ks::test;

class SidebarTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }

    void sourcesAreShownAloneOrTogether()
    {
        WindowDriver ui;
        ui.open({m_folder.write("one.jsonl", jsonLines({gemmReport("a", 64, 1000)}))});
        ui.open({m_folder.write(
            "two.jsonl", jsonLines({gemmReport("b", 64, 2000), gemmReport("c", 64, 3000)}))});
        QCOMPARE(ui.itemsUnder("sources", "Open files"),
                 QStringList({"one.jsonl 1", "two.jsonl 2"}));
        QCOMPARE(ui.columnText("runs", "Implementation"), "b|c");
        // A rank counts the runs of every open file.
        QCOMPARE(ui.columnText("runs", "Rank"), "2/3|3/3");
        ui.clickItem("sources", "one.jsonl");
        QCOMPARE(ui.columnText("runs", "Implementation"), "a");
        QCOMPARE(ui.selectedId(), "a/64");
        ui.clickItem("sources", "two.jsonl", Qt::ControlModifier);
        QCOMPARE(ui.columnText("runs", "Implementation"), "a|b|c");
        ui.clickItem("sources", "one.jsonl", Qt::ControlModifier);
        QCOMPARE(ui.columnText("runs", "Implementation"), "b|c");
        // The last chosen source cannot be taken out.
        ui.clickItem("sources", "two.jsonl", Qt::ControlModifier);
        QCOMPARE(ui.rows(), 2);

        ui.press("Space");
        QCOMPARE(ui.rows(), 2);
        ui.press("Up, Space");
        QCOMPARE(ui.rows(), 3);
        ui.press("Return");
        QCOMPARE(ui.rows(), 1);
        ui.clickItem("sources", "Sample");
        ui.waitForLoading();
        QCOMPARE(ui.rows(), 20);
    }

    void rerunsAreUnderMineAndNeverAmongAFilesRows()
    {
        keepRmsNormRerun("NVIDIA H100 PCIe", 43.4);
        WindowDriver ui;
        ui.open({});
        QCOMPARE(ui.rows(), 20);
        ui.search("rmsnorm eager gpu:pcie");
        QCOMPARE(ui.text("count"), "1 of 20");
        VERIFY_CONTAINS(ui.labels("facts"), "Your rerun|43.4 ms");
        ui.press("Ctrl+Shift+F");
        ui.open({m_folder.write("own.jsonl", jsonLines({gemmReport("a", 64, 1000)}))});
        QCOMPARE(ui.columnText("runs", "Implementation"), "a");

        QCOMPARE(ui.itemsUnder("sources", "Mine"), QStringList("Reruns 1"));
        ui.clickItem("sources", "Reruns");
        QCOMPARE(ui.page(), Page::Reruns);
        QCOMPARE(ui.columnText("reruns", "Result"), "2.00× slower than the report");
        ui.doubleClickRow(0, "reruns");
        VERIFY_CONTAINS(ui.labels("rerunFigures"), "Reported|21.7 ms|");
        ui.clickItem("sources", "own.jsonl");
        QCOMPARE(ui.columnText("operations", "Operation"), "GEMM");
    }

    void aDatedFolderOpensOnItsHistory()
    {
        for (int day = 1; day <= 6; ++day)
            m_folder.write(QString("nightly/%1.json").arg(day), nightlyResult(day, {{"flat", 50}}));
        WindowDriver ui;
        ui.open({m_folder.write("plain.jsonl", jsonLines({gemmReport("a", 64, 1000)}))});
        ui.open({m_folder.path("nightly")});
        QCOMPARE(ui.page(), Page::History);
        QCOMPARE(ui.itemsUnder("sources", "Open files"),
                 QStringList({"plain.jsonl 1", "nightly/ history"}));
        ui.clickItem("sources", "plain.jsonl");
        QCOMPARE(ui.page(), Page::Operations);
        ui.clickItem("sources", "nightly/");
        QCOMPARE(ui.page(), Page::History);
        VERIFY_CONTAINS(ui.labels("summary"), "flat|");
    }

private:
    Folder m_folder;
};

ADD_SUITE(SidebarTest, QApplication)
#include "tst_sidebar.moc"
