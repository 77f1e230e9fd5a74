// The ways in which data reaches the window other than by its path, and links out of it.

#include "models/base/user_files.h"
#include "models/store/fetch/public_data.h"
#include "tests/support/files.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/web_server.h"
#include "tests/views/window_driver.h"
#include "views/style/labels.h"
#include "views/widgets/figure_views.h"

#include <QApplication>

#include <QCheckBox>
#include <QClipboard>
#include <QDesktopServices>
#include <QInputDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QProgressBar>
#include <QTextBrowser>

using namespace ks;
using namespace ks::test;

class AddingDataTest : public QObject {
    Q_OBJECT

public Q_SLOTS:
    void noteOpened(const QUrl &url) { m_opened << url.toString(); }

private Q_SLOTS:
    void init()
    {
        startAfresh();
        qputenv("no_proxy", "127.0.0.1");
        m_opened.clear();
        for (const char *scheme : {"https", "http", "file"})
            QDesktopServices::setUrlHandler(scheme, this, "noteOpened");
    }

    void cleanup()
    {
        for (const char *scheme : {"https", "http", "file"})
            QDesktopServices::unsetUrlHandler(scheme);
    }

    void publicDataComesWithProgressAndCanBeCancelled()
    {
        WebServer server;
        const QByteArray catalog = jsonLines({bundle("a", 10), bundle("b", 20)});
        server.offerCatalog(catalog);
        server.answers["/c.zst"] = {.body = catalog, .sends = catalog.size() / 2, .stalls = true};
        WindowDriver ui;
        ui.open({});
        ui.trigger("getPublicData");
        ui.find<QLineEdit>("kernelindexAddress")->setText(server.url("/"));
        ui.find<QLineEdit>("kernelbenchAddress")->setText(server.url("/"));
        settle();
        QCOMPARE(server.requests, QStringList());

        ui.click("startFetch");
        QTRY_VERIFY(ui.find<QProgressBar>("fetchProgress")->value() > 400);
        ui.click("cancelFetch");
        QTRY_COMPARE(ui.text("kernelindexState"), "The download was cancelled.");
        QCOMPARE(fetchedFiles(), QStringList());

        server.offerCatalog(catalog);
        ui.click("startFetch");
        QTRY_VERIFY(ui.text("kernelbenchState").contains("the server answered 404"));
        VERIFY_CONTAINS(ui.text("kernelindexState"), "Downloaded");
        QTRY_COMPARE(ui.workspace().catalog()->size(), 22);
        QTRY_COMPARE(ui.itemsUnder("sources", "Published"),
                     QStringList({"KernelIndex catalog 2", "Sample 20"}));
        ui.find<QCheckBox>("kernelbench")->setChecked(false);
        ui.click("startFetch");
        QTRY_VERIFY(!ui.window.findChild<QProgressBar *>("fetchProgress"));
    }

    void aPageIsPastedAsTextOrAsMarkup()
    {
        WindowDriver ui;
        ui.open({});
        QGuiApplication::clipboard()->setText("a password");
        ui.press("Ctrl+V");
        VERIFY_CONTAINS(ui.text("status"), "The clipboard holds nothing");
        QVERIFY(!exists(dataFolder("pasted")));

        QGuiApplication::clipboard()->setText(pageOf(bundle("a", 10), 1));
        ui.press("Ctrl+V");
        QTRY_COMPARE(ui.rows(), 1);
        auto *folded = new QMimeData;
        folded->setText(pageOf(bundle("b", 20), 2).split('{').first());
        folded->setHtml(htmlPageOf(bundle("b", 20), 2));
        QGuiApplication::clipboard()->setMimeData(folded);
        ui.press("Ctrl+V");
        QTRY_COMPARE(ui.workspace().catalog()->size(), 2);
        QTRY_COMPARE(ui.selectedId(), "b");

        QGuiApplication::clipboard()->setText("gpu:h100");
        ui.press("Ctrl+F");
        ui.press("Ctrl+V");
        QCOMPARE(ui.query(), "gpu:h100");
    }

    void anEvaluationIsScoredOnceItsLevelIsGiven()
    {
        WindowDriver ui;
        ui.open({m_folder.write("trial/e.json", readFile(samplePathOf(
                                                    "kernelbench/trial_level1/eval_results.json"))),
                 samplePathOf("kernelbench/baseline_time_torch.json")});
        ui.press("Ctrl+5");
        VERIFY_CONTAINS(ui.text("overview"), "trial has no fast_p, as its level is unknown");
        ui.trigger("level");
        ui.find<QInputDialog>()->setIntValue(1);
        ui.find<QInputDialog>()->accept();
        QTRY_VERIFY(ui.text("overview").contains("Problems: 5, evaluated: 4, correct: 3"));
    }

    void messagesHaveTheirFileAndLine()
    {
        WindowDriver ui;
        ui.open({m_folder.write("d/bad.csv",
                                readFile(samplePathOf("liger.csv")).replace("2.125", "fast"))});
        QCOMPARE(ui.rowText("messages", 1),
                 "Error|d/bad.csv|line 6|y_value_50: expected a number, found fast");
    }

    void onlyHttpsLinksOpen()
    {

        nlohmann::json run = bundle("a", 10);
        run["run"]["metadata"]["labels"] = {{"a", "https://example.invalid/?a=1&b='2'"},
                                            {"b", "http://example.invalid/"},
                                            {"c", "file:///bin/sh"},
                                            {"d", "https://trusted.invalid@example.invalid/"},
                                            {"e", "<a href='https://example.invalid/'>x</a>"}};
        WindowDriver ui;
        ui.open({m_folder.write("links.json", jsonLines({run}))});
        ui.clickRow(0);
        ui.trigger("unfoldAll");
        auto *details = ui.find<QTextBrowser>("details");
        QCOMPARE(details->toHtml().count("<a href"), 1);
        for (const char *link :
             {"file:///bin/sh", "http://example.invalid/", "https://example.invalid/"})
            Q_EMIT details->anchorClicked(QUrl(link));
        QCOMPARE(m_opened, QStringList("https://example.invalid/"));
    }

    void aLicenceIsALinkForTheMouseAndTheKeyboard()
    {
        WindowDriver ui;
        ui.open({});
        const QList<LineLabel *> facts = ui.find<QWidget>("facts")->findChildren<LineLabel *>();
        const auto licence = std::ranges::find(facts, "MIT", &QLabel::text);
        QVERIFY(licence != facts.end());
        QTest::mouseClick(*licence, Qt::LeftButton);
        QTest::keyClick(*licence, Qt::Key_Return);
        QCOMPARE(m_opened, QStringList(2, "https://spdx.org/licenses/MIT.html"));
    }

    void anAddressThatIsNotHttpsIsNoLink()
    {
        SheetView sheet("sheet", SheetView::Content::Figures, nullptr);
        // The label is reused, so it must also forget the link that it had.
        sheet.setSheet(
            {.rows = {{{"Licence"}, {.text = "Mine", .link = "https://example.invalid/"}}}});
        auto *label = sheet.findChildren<LineLabel *>().at(1);
        QCOMPARE(label->focusPolicy(), Qt::TabFocus);
        for (const char *address : {"http://example.invalid/", "file:///LICENSE",
                                    "https://trusted.invalid@example.invalid/", "LICENSE"}) {
            sheet.setSheet({.rows = {{{"Licence"}, {.text = "Mine", .link = address}}}});
            QTest::mouseClick(label, Qt::LeftButton);
            QTest::keyClick(label, Qt::Key_Return);
            QCOMPARE(label->focusPolicy(), Qt::NoFocus);
        }
        QCOMPARE(m_opened, QStringList());
    }

private:
    Folder m_folder;
    QStringList m_opened;
};

ADD_SUITE(AddingDataTest, QApplication)
#include "tst_adding_data.moc"
