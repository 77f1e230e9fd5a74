// What a new user asks of the real catalog, each from the first screen in three actions at most.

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
#include <QScreen>
#include <QStringListModel>
#include <QTabWidget>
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
        QCOMPARE(ui.rowText("operations", 0), "FP16 vector addition|H100|vectoradd_v2 · submission "
                                              "639715|KernelAgent|—|python|523 µs|≈91.9%|38");
        VERIFY_CONTAINS(ui.text("details"), "Its source is published under LicenseRef-GPUMode");
        ui.showChart("Record");
        VERIFY_CONTAINS(ui.text("recordCaption"), "the record fell from");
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
        QVERIFY(!shownValues(ui, "Model").filter("gemma").isEmpty());
        QCOMPARE(shownValues(ui, "GPU"), QStringList("B200"));
        QVERIFY(!shownValues(ui, "Flag").contains("stale"));
    }

    void whatIsKnownNearMyShape()
    {
        REQUIRE_DATA();
        WindowDriver ui;
        openCatalog(ui);
        ui.search("gemm m=1000 n=4096 k=4096");
        QCOMPARE(ui.text("count"), "0 of 7,857");
        QCOMPARE(ui.text("nearShape0"), "m=1024 n=4096 k=4096\nm ×1.02");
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
        const QString summary = ui.text("details").simplified();
        // Three tensors of 16,384² values in fp16, in 523 µs.
        VERIFY_CONTAINS(summary, "Bandwidth 3.08 TB/s");
        VERIFY_CONTAINS(summary, "the last of 5 cases");
        VERIFY_CONTAINS(summary, "case size 0 1024 1 2048 2 4096 3 8192 4 16384");
        QVERIFY(!summary.contains("comparison key"));
        QCOMPARE(ui.plot("distribution").series.at(0).shape, Series::Shape::Columns);
        QCOMPARE(ui.plot("distribution").series.at(1).marks.at(0).run,
                 ui.window.workspace().selected());
        ui.showChart("GPUs");
        QCOMPARE(ui.plot("gpus").y.rows.join('|'),
                 "B200 · 232 µs · 86.6% of limit|H100 · 523 µs · 91.9% of limit|A100 · 892 µs · "
                 "88.6% of limit|L4 · 6.27 ms · 85.7% of limit");
        VERIFY_CONTAINS(ui.text("gpusCaption"), "different groups");
    }

    void canIPutThisOnASlide()
    {
        REQUIRE_DATA();
        WindowDriver ui;
        openCatalog(ui);
        ui.search("vectoradd");
        ui.canvas("distribution")->setFocus();
        ui.press("C");
        const QMimeData *copied = QGuiApplication::clipboard()->mimeData();
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(1520, 880));
        const QString svg = copied->data("image/svg+xml");
        for (const QString &part : {ui.plot("distribution").title, QString("this run"),
                                    QString("µs"), QString("Data: GPU")})
            VERIFY_CONTAINS(svg, part.toHtmlEscaped());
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
        const QAbstractItemModel *model = ui.find<QTreeView>("operations")->model();
        QVERIFY(model->rowCount() > 300);
        for (int row = 0; row < model->rowCount(); row += 7) {
            ui.window.workspace().select(model->index(row, 0).data(RunRole).toUInt());
            settle();
            for (const PlotPanel *chart : ui.window.findChildren<PlotPanel *>()) {
                std::size_t marks = 0;
                for (const Series &series : chart->plot().series)
                    marks += series.marks.size();
                QVERIFY2(!chart->isVisible() || marks > 1 ||
                             (marks == 0 && chart->plot().caption.contains("no other run")),
                         qPrintable(ui.rowText("operations", row)));
            }
        }
    }

    // These need no real data.

    void anOperationOpensToItsBoardsAndABoardToItsRuns()
    {
        WindowDriver ui;
        ui.open({m_folder.write("runs",
                                jsonLines({gemmReport("a", 64, 1000), gemmReport("b", 64, 2000),
                                           gemmReport("a", 128, 1500), gemmReport("b", 128, 9000),
                                           gemmReport("b", 256, 2000)}))});
        QCOMPARE(ui.rowText("operations", 0).section('|', 0, 2), "GEMM|H100 PCIe|a");
        VERIFY_CONTAINS(ui.rowText("operations", 0), "|3 boards|≤");
        const QModelIndex operation = ui.find<QTreeView>("operations")->model()->index(0, 0);
        QCOMPARE(ui.rowText("operations", 2, operation).section('|', 0, 2), "m=256|H100 PCIe|b");
        ui.press("Home, Down, Return");
        QCOMPARE(ui.query(), "op=GEMM gpu=\"NVIDIA H100 PCIe\" m=64");
        QVERIFY(ui.table()->isVisible() && ui.find<QWidget>("record")->isVisible());

        // A search that hides the leader must not crown the next one.
        ui.search("impl=b m=64");
        ui.showTab("Operations");
        VERIFY_CONTAINS(ui.rowText("operations", 0), "|rank 2: b|");
    }

    void myRerunsNeverLeadAPublishedOperation()
    {
        const QByteArray report = jsonLines({gemmReport("theirs", 64, 9'000'000)});
        const CatalogPtr catalog = m_folder.open(report);
        const Run run(*catalog, 0);
        for (const char *gpu : {"NVIDIA H100 PCIe", "NVIDIA L4", "NVIDIA L4", "NVIDIA L4"})
            QCOMPARE(keepRerun(run, madeUp(run, {}, gpu, 1)), "");
        WindowDriver ui;
        ui.open({m_folder.write("report", report)});
        VERIFY_CONTAINS(ui.rowText("operations", 0), "GEMM|H100 PCIe|theirs|");
        VERIFY_CONTAINS(ui.rowText("operations", 0), "|9.00 ms|");
        ui.search("evidence:local");
        VERIFY_CONTAINS(ui.rowText("operations", 0), "GEMM|L4 +1|local: ");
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
        for (const QTabWidget *tabs : ui.window.findChildren<QTabWidget *>()) {
            int shown = 0;
            for (int tab = 0; tab < tabs->count(); ++tab)
                shown += tabs->isTabVisible(tab) ? 1 : 0;
            QCOMPARE(shown, 4);
        }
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

    static QStringList shownValues(const WindowDriver &ui, const QString &title)
    {
        QStringList values;
        for (const QTreeWidgetItem *facet :
             ui.find<QTreeWidget>("facets")->findItems(title, Qt::MatchExactly)) {
            for (int row = 0; row < facet->childCount(); ++row) {
                if (!facet->child(row)->isHidden())
                    values << facet->child(row)->text(0);
            }
        }
        return values;
    }

    Folder m_folder;
};

ADD_SUITE(QuestionsTest, QApplication)
#include "tst_questions.moc"
