// Every chart in the real window, with the mouse and the keyboard.

#include "tests/views/window_driver.h"

#include "tests/support/files.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "views/charts/lettering.h"

#include <QApplication>
#include <QLineEdit>
#include <QPainter>
#include <QToolTip>

using namespace ks;
using namespace ks::test;

namespace {

QPoint placeOf(const WindowDriver &ui, const QString &chart, const QString &id)
{
    const Plot &plot = ui.plot(chart);
    for (const Series &series : plot.series) {
        for (const Mark &mark : series.marks) {
            if (mark.run == runNamed(*plot.catalog, id).row())
                return ui.canvas(chart)->placeOf(mark).center().toPoint();
        }
    }
    qFatal("%s has no mark for %s", qPrintable(chart), qPrintable(id));
}

} // namespace

class ChartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }

    void everyChartAnswersTheMouseAndTheKeyboard_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("chart");
        QTest::newRow("ranking") << "Alt+2" << "runsChart";
        QTest::newRow("spread") << "Alt+3" << "runsChart";
        QTest::newRow("record") << "Alt+4" << "runsChart";
        QTest::newRow("sweep") << "Alt+5" << "runsChart";
        QTest::newRow("roofline") << "Alt+6" << "runsChart";
        QTest::newRow("standing") << "Alt+1" << "runsChart";
        QTest::newRow("group") << "Ctrl+4" << "distribution";
        QTest::newRow("shapes") << "Ctrl+1, Return" << "shapesTime";
        QTest::newRow("compared") << "Ctrl+A, Ctrl+E" << "spreads";
        QTest::newRow("scatter") << "Ctrl+3" << "scatter";
        QTest::newRow("speedups") << "Ctrl+3" << "speedups";
    }

    void everyChartAnswersTheMouseAndTheKeyboard()
    {
        QFETCH(QString, keys);
        QFETCH(QString, chart);
        // The chart of records leaves out what is over twice the best, and counts it at the edge.
        const std::int64_t slowNs = QString(QTest::currentDataTag()) == "record" ? 3500 : 6000;
        WindowDriver ui;
        ui.open({m_folder.write(
            "runs",
            jsonLines({gemmReport("<b>fast", 64, 2000), gemmReport("slow", 64, slowNs),
                       gemmReport("<b>fast", 512, 3000), gemmReport("slow", 512, 30'000)}))});
        ui.press(keys);
        QTRY_VERIFY(!ui.plot(chart).isEmpty());
        settle();
        PlotCanvas *canvas = ui.canvas(chart);

        // The picture has the mark where the mouse finds it.
        const QPoint place = placeOf(ui, chart, "slow/64");
        QVERIFY(canvas->rect().contains(place));
        QVERIFY(canvas->grab().toImage().pixelColor(place) != Qt::white);
        QHelpEvent hover(QEvent::ToolTip, place, canvas->mapToGlobal(place));
        QCoreApplication::sendEvent(canvas, &hover);
        VERIFY_CONTAINS(QToolTip::text(), "slow · H100 PCIe");
        QToolTip::hideText();
        QTest::mouseClick(canvas, Qt::LeftButton, {}, place);
        settle();
        QCOMPARE(ui.selectedId(), "slow/64");

        const Viewport whole = canvas->viewport();
        ui.press("+");
        QVERIFY(canvas->isZoomed());
        QVERIFY(canvas->rect().contains(placeOf(ui, chart, "slow/64")));
        ui.press("-, -");
        QCOMPARE(canvas->viewport(), whole);
        QTest::mousePress(canvas, Qt::LeftButton, {}, canvas->rect().center());
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, canvas->rect().center() + QPoint(40, 30));
        QVERIFY(canvas->isZoomed());
        for (int step = 0; step < 30; ++step)
            canvas->zoom(2);
        QVERIFY(!canvas->viewport().x.ticks(canvas->plot().x, 20).empty());
        ui.press("0");
        QCOMPARE(canvas->viewport(), whole);
        ui.press("L");
        const auto isLogarithmic = [](const Viewport &view) {
            return view.x.isLogarithmic() || view.y.isLogarithmic();
        };
        QCOMPARE(isLogarithmic(canvas->viewport()), !isLogarithmic(whole));

        ui.press("S");
        QCOMPARE(ui.find<QLineEdit>("fileNameEdit")->text(), "chart");
        const QString picture = m_folder.path(QTest::currentDataTag());
        ui.nameFile(picture);
        QCOMPARE(QImage(picture + ".png").size(), QSize(1520, 880));
        canvas->setFocus();
        ui.press("S");
        ui.nameFile(picture + ".svg");
        const QString svg = readFile(picture + ".svg");
        VERIFY_CONTAINS(svg, "</svg>");
        QVERIFY(!svg.contains("<b>"));
    }

    void arrowKeysStepThroughTheRuns()
    {
        WindowDriver ui;
        ui.open({m_folder.write("three",
                                jsonLines({bundle("a", 10), bundle("b", 20), bundle("c", 30)}))});
        ui.press("Alt+3");
        ui.press("Alt+3");
        ui.press("Right");
        QCOMPARE(ui.selectedId(), "b");
        ui.press("Right");
        ui.press("Right");
        QCOMPARE(ui.selectedId(), "c");
        ui.press("Left");
        QCOMPARE(ui.selectedId(), "b");
    }

    void comparedSamplesAreOverlaidInEachView()
    {
        const auto sampled = [&](const std::string &id, std::int64_t mean,
                                 const QByteArray &samples) {
            m_folder.write(QString::fromStdString(id), samples);
            const nlohmann::json reference = {
                {"uri", id}, {"digest", Digest::of({samples.toStdString()}).toString()}};
            return bundle(id, mean, {{"timing", {{"rawSamples", reference}}}});
        };
        WindowDriver ui;
        ui.open({m_folder.write("sampled",
                                jsonLines({sampled("a", 10, "[9, 10, 11]"),
                                           sampled("b", 20, "[22, 18]"), bundle("c", 30)}))});
        ui.choose("runsChartKind", "Samples");
        ui.choose("runsChartOption", "In order");
        QCOMPARE(ui.plot("runsChart").series.at(0).marks.at(2).y, 11);
        ui.clickRow(0);
        ui.press("Ctrl+A, Ctrl+E");
        ui.choose("comparedView", "Histogram");
        const auto count = [&](Series::Shape shape) {
            return std::ranges::count(ui.plot("spreads").series, shape, &Series::shape);
        };
        QCOMPARE(count(Series::Shape::Columns), 2);
        QCOMPARE(count(Series::Shape::Guide), 1);
        ui.choose("comparedView", "Dots");
        QCOMPARE(ui.plot("spreads").y.rows,
                 QStringList({"A · unknown\n3 samples", "B · unknown\n2 samples",
                              "C · unknown\none figure"}));
        QCOMPARE(marksOf(ui.plot("spreads"), Series::Shape::Swarm).size(), 5);
    }

    void aLabelMovesOffDotsAndLines()
    {
        Plot plot;
        plot.series = {{Series::Shape::Dots, {}, Ink::Medium, {{0, 0}, {10, 10}}}};
        plot.addGuide(Qt::Vertical, 5, "floor", Ink::Muted);
        const Viewport viewport = Viewport::fitting(plot, false);
        // This returns the pixels that the text covers within the chart's area.
        const auto inkBeside = [&](const QList<QPointF> &dots, const QList<QPointF> &line = {}) {
            QImage image(600, 300, QImage::Format_ARGB32);
            image.fill(Qt::transparent);
            Lettering lettering(plot, viewport, lightColours(), QApplication::font(), image.size());
            lettering.avoidDots(dots);
            lettering.avoidLine(line);
            lettering.write();
            QPainter painter(&image);
            lettering.paint(&painter, nullptr, nullptr);
            const QRect area = lettering.area().toRect();
            QPolygonF ink;
            for (int y = area.top(); y < area.bottom(); ++y) {
                for (int x = area.left(); x < area.right(); ++x) {
                    if (qAlpha(image.pixel(x, y)) > 0)
                        ink << QPointF(x, y);
                }
            }
            return ink.boundingRect();
        };
        const QRectF usual = inkBeside({}), moved = inkBeside({usual.center()});
        QVERIFY(!usual.isEmpty() && !moved.isEmpty());
        QVERIFY(!moved.contains(usual.center()));
        const double x = usual.center().x();
        const QRectF besideLine = inkBeside({}, {{x, 0}, {x, 300}});
        QVERIFY(besideLine.left() > x && !besideLine.isEmpty());
    }

    void theLargestRealGroupIsDrawnWhole()
    {
        REQUIRE_DATA();
        WindowDriver ui;
        ui.open({dataPath("kernelindex/catalog-2026-08-16-0022af0b.jsonl.zst")});
        Workspace &workspace = ui.window.workspace();
        const Catalog &catalog = *workspace.catalog();
        workspace.select(
            catalog.order[std::ranges::max(catalog.groups, {}, &Group::ranked).members.first]);
        ui.press("Alt+1");
        QCOMPARE(marksOf(ui.plot("runsChart"), Series::Shape::Swarm).size(), 259);
        QCOMPARE(marksOf(ui.plot("runsChart"), Series::Shape::Dots).size(), 1);
        ui.choose("runsChartKind", "All that match");
        VERIFY_CONTAINS(ui.text("runsChartCaption"), "7,771");
    }

private:
    Folder m_folder;
};

ADD_SUITE(ChartsTest, QApplication)
#include "tst_charts.moc"
