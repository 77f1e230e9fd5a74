// Reading source in the real window, and the question before a replay.

#include "models/store/settings.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/views/window_driver.h"
#include "views/widgets/code_view.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>

using namespace ks;
using namespace ks::test;

class SourceViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        startAfresh();
        m_site.requests.clear();
        offerSources(m_site, threeEntries());
        m_site.answers[archiveAddress()] = {archiveOfProblems()};
        Settings().setMirror(sourceMirror, m_site.url(""));
        Settings().setMirror("problems-gpumode-kernelbot", m_site.url(""));
    }

    void sourceIsDownloadedOnRequestAndCanBeSearchedCopiedAndSaved()
    {
        WindowDriver ui;
        openBest(ui);
        ui.press("Alt+S");
        VERIFY_CONTAINS(ui.text("sourceMessage"), "has not been downloaded");
        QVERIFY(m_site.requests.isEmpty());
        m_site.answers[sourceAddressOf("best")] = {"", 429};
        ui.click("getSource");
        QTRY_VERIFY(ui.text("sourceMessage").contains("too many requests"));
        offerSources(m_site, threeEntries());
        ui.click("getSource");
        const QString code = threeEntries()[0].code.c_str();
        QTRY_COMPARE(ui.text("source"), code.chopped(1));
        VERIFY_CONTAINS(ui.text("sourceCredit"), "kernel.py · MIT · A <b>made-up</b> board");

        QTest::keyClicks(ui.find<QLineEdit>("findInSource"), "RELU");
        QCOMPARE(ui.find<CodeView>("source")->textCursor().selectedText(), "relu");
        ui.trigger("copySource");
        QCOMPARE(QGuiApplication::clipboard()->text(), code);
        ui.trigger("saveSource");
        ui.nameFile(m_folder.path("saved.py"));
        QCOMPARE(readFile(m_folder.path("saved.py")), code);
    }

    void oneStepSetsItAgainstARival()
    {
        WindowDriver ui;
        openBest(ui);
        ui.trigger("sourceAgainstNext");
        ui.click("getSource");
        QTRY_VERIFY(ui.text("olderSource").contains("relu() + data[0]"));
        VERIFY_CONTAINS(ui.text("olderSourceCredit"), "second · bob");
        ui.trigger("nextChange");
        QCOMPARE(ui.find<CodeView>("source")->textCursor().blockNumber(), 4);

        ui.trigger("sourceAgainstPrevious");
        ui.click("getSource");
        QTRY_VERIFY(ui.text("olderSource").contains("# A first try"));
        QCOMPARE(ui.find<CodeView>("olderSource")->blockCount(),
                 ui.find<CodeView>("source")->blockCount());

        ui.choose("sourceMode", "The problem's reference");
        QCOMPARE(ui.text("getSource"), "Get the Problems…");
        ui.click("getSource");
        QTRY_VERIFY(ui.text("source").contains("def ref_kernel"));
    }

    void aReplayGetsWhatItNeedsAndAsksOnce()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        QCOMPARE(kernelscope({"targets", "set", "local", "--python",
                              qEnvironmentVariable("KERNELSCOPE_TEST_PYTHON")})
                     .status,
                 0);
        WindowDriver ui;
        openBest(ui);
        ui.press("Alt+E");
        QTRY_COMPARE(ui.text("rerunButton"), "Get the Problems…");
        ui.click("rerunButton");
        QTRY_COMPARE(ui.text("rerunButton"), "Run on CPU");
        const auto ask = [&] {
            QTRY_VERIFY(!ui.window.findChild<QDialog *>());
            ui.click("rerunButton");
            QTRY_VERIFY(ui.find<QPushButton>("agree")->isEnabled());
        };
        ask();
        VERIFY_CONTAINS(ui.text("origins"), "kernel.py by ada, from " + m_site.url(""));
        VERIFY_CONTAINS(ui.text("origins"), "gpu-mode/reference-kernels at f83cb92");
        QTest::keyClick(ui.find<QDialog>(), Qt::Key_Return);
        QVERIFY(!ui.window.workspace().reruns().job());

        ask();
        ui.click("agree");
        ui.window.activateWindow();
        QTRY_VERIFY_WITH_TIMEOUT(ui.labels("rerunFigures").contains("Verdict|CPU run"), patience);
        QTRY_VERIFY(!ui.workspace().reruns().job());
        ui.press("Ctrl+R");
        QVERIFY(ui.window.workspace().reruns().job());
    }

private:
    void openBest(WindowDriver &ui) const
    {
        ui.window.open({m_folder.write("catalog.jsonl", exportOf(threeEntries()))}, {"best"});
        ui.waitForLoading();
    }

    Folder m_folder;
    WebServer m_site;
};

ADD_SUITE(SourceViewTest, QApplication)
#include "tst_source_view.moc"
