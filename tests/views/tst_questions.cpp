// What a new user asks of the real catalog, each from the first screen in three actions at most.

#include "models/items/roles.h"
#include "models/session/keep_rerun.h"
#include "models/store/settings.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/reruns.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/views/window_driver.h"
#include "views/style/shortening.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QRegularExpression>
#include <QScreen>
#include <QStringListModel>
#include <QTreeWidget>

using namespace ks;
using namespace ks::test;

class QuestionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        startAfresh();
        Settings().remove("layout");
    }

    void whatIsFastestOnMyGpuAndMayIUseIt()
    {
        REQUIRE_DATA();
        WindowDriver ui;
        openCatalog(ui);
        QVERIFY(ui.find<QWidget>("operations")->isVisible());
        VERIFY_CONTAINS(ui.window.windowTitle(), "catalog-2026-08-16");
        ui.search("vectoradd gpu:h100");
        VERIFY_CONTAINS(ui.rowText("operations", 0), "FP16 vector addition|H100|5 cases|");
        VERIFY_CONTAINS(ui.rowText("operations", 0), "|523 µs|91.9%|");
        QCOMPARE(ui.cellText("operations", 0, "Leader"), "KernelAgent");
        QCOMPARE(ui.cellText("operations", 0, "Runs"), "38");
        VERIFY_CONTAINS(ui.labels("facts"), "Code|#639715|Author|KernelAgent");
        VERIFY_CONTAINS(ui.labels("facts"), "Published under|GPUMode Reciprocity 1.0");
        VERIFY_CONTAINS(ui.details(), "Its source is published under LicenseRef-GPUMode");
        VERIFY_CONTAINS(ui.details(), "python");
        ui.choose("operationsChartKind", "Record");
        VERIFY_CONTAINS(ui.plot("operationsChart").caption, "the record fell from");
    }

    void whichKernelsMatterForMyModel()
    {
        REQUIRE_DATA();
        WindowDriver ui;
        openCatalog(ui);
        for (const auto &[query, count] :
             std::map<QString, QString>{{"llama", "737"},
                                        {"model:llama", "737"},
                                        {"deepseek", "2,749"},
                                        {"has:source", "7,152"},
                                        {"license:apache", "1,937"},
                                        {"lang:cuda", "14"},
                                        {"dtype:fp4", "1,572"},
                                        {"dtype:fp8", "3,119"},
                                        {"family:gqa -attention", "0"},
                                        {"family:mla -attention", "0"},
                                        {"gau.nernst", "85"},
                                        {"author=\"KernelBot user 3\"", "218"}}) {
            ui.window.workspace().setQueryText(query);
            QCOMPARE(query + ' ' + ui.text("count"), query + ' ' + count + " of 7,857");
        }
        ui.search("gemma");
        QVERIFY(!ui.itemsUnder("facets", "Model").filter("gemma").isEmpty());
        // Every such run is on one GPU, which the page names in place of a facet.
        QCOMPARE(ui.itemsUnder("facets", "GPU"), QStringList());
        VERIFY_CONTAINS(ui.text("operationsSubtitle"), "B200");
        QVERIFY(ui.itemsUnder("facets", "Flag").filter("stale").isEmpty());
    }

    void whatIsKnownNearMyShape()
    {
        REQUIRE_DATA();
        WindowDriver ui;
        openCatalog(ui);
        ui.search("gemm m=1000 n=4096 k=4096");
        QCOMPARE(ui.text("count"), "0 of 7,857");
        QVERIFY(ui.text("nearShape0").startsWith("m=1024 n=4096 k=4096\n"));
        QVERIFY(ui.text("nearShape0").endsWith(" · m ×1.02"));
        ui.click("nearShape0");
        QCOMPARE(ui.query(), "gemm m=1024 n=4096 k=4096");
        QVERIFY(!ui.window.workspace().found().empty());
        QVERIFY(!ui.find<QWidget>("offer")->isVisible());
    }

    void howGoodIsThatAndHowDoTheGpusCompare()
    {
        REQUIRE_DATA();
        WindowDriver ui;
        openCatalog(ui);
        ui.search("vectoradd gpu:h100");
        const QString summary = ui.labels("summary");
        // Three tensors of 16,384² values in fp16, in 523 µs.
        VERIFY_CONTAINS(summary, "Bandwidth|3.08 of 3.35 TB/s");
        VERIFY_CONTAINS(summary, "the last of 5 cases");
        VERIFY_CONTAINS(summary, "Case|size|0|1024|1|2048|2|4096|3|8192|4|16384");
        QVERIFY(!summary.contains("comparison key") && !ui.shows("details"));
        const Plot &plot = ui.plot("operationsChart");
        const Run selected(*ui.workspace().catalog(), ui.workspace().selected().value_or(0));
        QCOMPARE(marksOf(plot, Series::Shape::Swarm).size() + 1, selected.group().ranked);
        QCOMPARE(marksOf(plot, Series::Shape::Dots).at(0).run, ui.workspace().selected());
        ui.choose("operationsChartKind", "Time by GPU");
        QCOMPARE(
            QStringList(plot.y.rows).replaceInStrings(QRegularExpression("\n.*"), "").join('|'),
            "B200|H100|A100|L4");
        QCOMPARE(letteringOf(plot).join('|'), "232 µs|523 µs|892 µs|6.27 ms");
        VERIFY_CONTAINS(plot.caption, "different groups");
        ui.choose("operationsChartKind", "Speed of light by GPU");
        QCOMPARE(letteringOf(plot).join('|'), "86.6%|91.9%|88.6%|85.7%");
    }

    void canIPutThisOnASlide()
    {
        REQUIRE_DATA();
        WindowDriver ui;
        openCatalog(ui);
        ui.search("vectoradd");
        ui.canvas("operationsChart")->setFocus();
        ui.press("C");
        const QMimeData *copied = QGuiApplication::clipboard()->mimeData();
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(1520, 880));
        const QString svg = copied->data("image/svg+xml");
        for (const QString &part :
             {ui.plot("operationsChart").title, ui.cellText("operations", 0, "Leader"),
              QString("µs"), QString("Data: GPU")})
            VERIFY_CONTAINS(svg, part.toHtmlEscaped());
        QVERIFY(!svg.contains("this run") && !svg.contains("selected run"));
        ui.press("S");
        ui.nameFile(m_folder.path("slide.pdf"));
        QVERIFY(readFile(m_folder.path("slide.pdf")).startsWith("%PDF"));
        VERIFY_CONTAINS(QString::fromLatin1(readFile(m_folder.path("slide.pdf"))),
                        "/MediaBox [0 0 760");
    }

    void noOperationOfTheCatalogGetsALoneDot()
    {
        REQUIRE_DATA();
        WindowDriver ui;
        openCatalog(ui);
        const QAbstractItemModel *model = ui.table("operations")->model();
        QVERIFY(model->rowCount() > 300);
        for (int row = 0; row < model->rowCount(); row += 7) {
            ui.window.workspace().select(model->index(row, 0).data(RunRole).toUInt());
            settle();
            for (const PlotPanel *chart : ui.window.findChildren<PlotPanel *>()) {
                std::size_t marks = 0;
                for (const Series &series : chart->plot().series)
                    marks += series.marks.size();
                QVERIFY2(!chart->isVisible() || marks > 1 ||
                             (marks == 0 &&
                              chart->plot().caption.contains("No run of this group is ranked")),
                         qPrintable(ui.rowText("operations", row)));
            }
        }
    }

    // These need no real data.

    void myRerunsNeverLeadAPublishedOperation()
    {
        const QByteArray report = jsonLines({gemmReport("theirs", 64, 9'000'000)});
        const CatalogPtr catalog = m_folder.open(report);
        const Run run(*catalog, 0);
        for (const char *gpu : {"NVIDIA H100 PCIe", "NVIDIA L4", "NVIDIA L4", "NVIDIA L4"})
            QCOMPARE(keepRerun(run, madeUp(run, {}, gpu, 1)), "");
        WindowDriver ui;
        ui.open({m_folder.write("report", report)});
        ui.clickItem("sources", "Reruns", Qt::ControlModifier);
        QCOMPARE(ui.cellText("operations", 0, "Runs"), "5");
        VERIFY_CONTAINS(ui.rowText("operations", 0), "GEMM|H100 PCIe|m=64|");
        QCOMPARE(ui.cellText("operations", 0, "Leader"), "theirs");
        QCOMPARE(ui.cellText("operations", 0, "Best time"), "9.00 ms");
        ui.search("evidence:local");
        QCOMPARE(ui.cellText("operations", 0, "GPU"), "L4");
        QCOMPARE(ui.cell("operations", 0, "GPU").data(SuffixRole), "+1");
        VERIFY_CONTAINS(ui.cellText("operations", 0, "Leader"), "local: ");
    }

    void shortenedNamesStillDiffer()
    {
        const QFontMetrics metrics(QApplication::font());
        const int width = metrics.horizontalAdvance("gqa_paged_decode_h3");
        for (const QStringList &names : {QStringList{"gqa_paged_decode_h32_kv8_d128_ps1_causal",
                                                     "gqa_paged_decode_h24_kv8_d128_ps1_causal"},
                                         {"a_board_with_a_long_name · submission 1234567",
                                          "a_board_with_a_long_name · submission 1234568"}}) {
            const QStringListModel model(names);
            const QString first = elidedApart(model.index(0), metrics, width);
            QVERIFY2(first != elidedApart(model.index(1), metrics, width), qPrintable(first));
            QVERIFY2(first.contains("h32") || first.contains("1234567"), qPrintable(first));
            QVERIFY(metrics.horizontalAdvance(first) <= width);
        }
    }

    void theFirstLaunchOffersTheCatalogInOneClick()
    {
        WebServer site;
        site.offerCatalog(packedBy("zstd", exportOf(threeEntries())));
        qputenv("no_proxy", "127.0.0.1");
        Settings().setMirror("kernelindex", site.url("/latest.json"));
        WindowDriver ui;
        ui.open({});
        QCOMPARE(ui.window.windowTitle(), "Sample — KernelScope");
        QVERIFY(site.requests.isEmpty());
        ui.click("getCatalog");
        QTRY_COMPARE(ui.window.windowTitle(), "Public data — KernelScope");
        QVERIFY(!ui.find<QWidget>("getCatalog")->isVisible());
        QCOMPARE(ui.item("sources", "KernelIndex catalog")->text(1), "3");
        QCOMPARE(ui.columnText("operations", "Operation"), "Scale");
    }

    void theFirstLaunchSaysWhatCanBeDoneHere()
    {
        WindowDriver ui;
        ui.open({});
        const QStringList cards = ui.labels("welcome").split('|');
        QCOMPARE(cards.size(), 6);
        QCOMPARE(QStringList({cards[0], cards[2], cards[4]}),
                 QStringList({"Browse what is published", "Open your own results", "Measure"}));
        ui.waitForDevices();
        ui.click("rerunWelcome");
        QCOMPARE(ui.page(), Page::Rerun);
        ui.trigger("back");
        ui.click("openWelcome");
        ui.nameFile(m_folder.write("own.jsonl", jsonLines({gemmReport("mine", 64, 1000)})));
        ui.waitForLoading();
        QCOMPARE(ui.columnText("operations", "Leader"), "mine");
        QVERIFY(!ui.shows("welcome"));
    }

    void theWindowOpensOnTheScreenWhereverItWasLeft()
    {
        {
            MainWindow far;
            QVERIFY(far.screen()->availableGeometry().contains(far.geometry()));
            far.setGeometry(700, 500, 2500, 1400);
            Settings().setValue("layout/window", far.saveGeometry());
        }
        MainWindow window;
        QVERIFY(window.screen()->availableGeometry().contains(window.geometry()));
        window.show();
        QVERIFY(window.minimumSizeHint().width() < 1100 && window.minimumSizeHint().height() < 650);
    }

private:
    static void openCatalog(WindowDriver &ui)
    {
        ui.open({dataPath("kernelindex/catalog-2026-08-16-0022af0b.jsonl.zst")});
    }

    Folder m_folder;
};

ADD_SUITE(QuestionsTest, QApplication)
#include "tst_questions.moc"
