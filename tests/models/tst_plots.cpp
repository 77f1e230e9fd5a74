#include "models/base/format.h"
#include "models/present/plots/plots.h"
#include "models/present/plots/sample_plots.h"
#include "models/present/plots/scale.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <random>

using namespace ks;
using namespace ks::test;

namespace {

Plot across(const PlotAxis &axis, double low, double high)
{
    return {.x = axis, .series = {{.marks = {{low, 1}, {high, 1}}}}};
}

QString labelsOf(const Plot &plot, bool logarithmic)
{
    QStringList labels;
    for (const Scale::Tick &tick :
         Scale::fitting(plot, Qt::Horizontal, logarithmic).ticks(plot.x, 6))
        labels << tick.label;
    return labels.join('|');
}

QString pointsOf(const Series &series)
{
    QStringList points;
    for (const Mark &mark : series.marks)
        points << QString("%1:%2").arg(mark.x).arg(mark.y);
    return points.join(' ');
}

} // namespace

class PlotsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ratiosAndSharesAreWordedAsAnEngineerWould()
    {
        QCOMPARE(formatSpeedup(1 / 1.42), "1.42× faster");
        QCOMPARE(formatSpeedup(4.83), "4.83× slower");
        QCOMPARE(formatSpeedup(0.76), "1.32× faster");
        QCOMPARE(formatSpeedup(1.004), "1.004× slower");
        QCOMPARE(formatSpeedup(1), "the same time");
        QCOMPARE(formatSpeedup(Interval{0.4, 0.5}), "2.00× to 2.50× faster");
        QCOMPARE(formatSpeedup(Interval{2.001, 2.003}), "2.001× to 2.003× slower");
        QCOMPARE(formatSpeedup(Interval{0.8, 1.1}), "1.25× faster to 1.10× slower");
        QCOMPARE(formatSpeedup(Interval{-0.2, 3}), "at worst 3.00× slower");
        QCOMPARE(formatChange(1.013), "+1.3%");
        QCOMPARE(formatChange(0.75), "−25.0%");
        QCOMPARE(formatChange(1.0003), "+0.03%");
        QCOMPARE(formatChange(1), "+0.0%");
        QCOMPARE(formatSpeedOfLight(0.294), "29.4%");
        QCOMPARE(formatSpeedOfLight(0.081), "8.1%");
        QCOMPARE(formatSpeedOfLight(1), "100%");
        QCOMPARE(formatSpeedOfLight(2.85), "under the floor");
    }

    void ticksAreRoundAndCarryTheirUnit()
    {
        const PlotAxis time = PlotAxis::ofMetric({.unit = "ns"});
        QCOMPARE(labelsOf(across(time, 21.6e6, 21.8e6), false),
                 "21.60 ms|21.65 ms|21.70 ms|21.75 ms|21.80 ms");
        QCOMPARE(labelsOf(across(time, 2e5, 8e6), true), "200 µs|500 µs|1 ms|2 ms|5 ms");
        QCOMPARE(labelsOf(across(PlotAxis::ofMetric({.unit = "s"}), 1e-6, 0.02), true),
                 "1 µs|10 µs|100 µs|1 ms|10 ms");
        QCOMPARE(
            labelsOf(across({.kind = PlotAxis::Kind::Prefixed, .unit = "B/s"}, 1e12, 3e12), false),
            "1.0 TB/s|1.5 TB/s|2.0 TB/s|2.5 TB/s|3.0 TB/s");
        QCOMPARE(labelsOf(across({PlotAxis::Kind::Date}, 1.7357e12, 1.7671e12), false),
                 "2025-01|2025-04|2025-07|2025-10|2026-01");
    }

    void aSpeedupAxisHasTicksOnEitherSideOfTheSameTime()
    {
        const PlotAxis speedup{.kind = PlotAxis::Kind::Speedup, .scalable = true};
        QCOMPARE(labelsOf(across(speedup, 0.2, 5), true),
                 "5× slower|2× slower|same|2× faster|5× faster");
        QCOMPARE(labelsOf(across(speedup, 1 / 3.4, 1 / 3.0), true),
                 "3.4× slower|3.3× slower|3.2× slower|3.1× slower|3× slower");
    }

    void aValueOfZeroCostsALogScaleOnlyThatValue()
    {
        Plot plot = across(PlotAxis::ofMetric({.unit = "ns"}), 10, 1000);
        plot.series[0].marks.push_back({0, 1});
        const Scale scale = Scale::fitting(plot, Qt::Horizontal, true);
        QCOMPARE(scale.positionOf(100), 0.5);
        QVERIFY(scale.positionOf(0) < -1);
    }

    void anyRangeIsInViewAndHasDistinctTicks()
    {
        std::mt19937 random(5);
        const auto exponent = [&](int least, int most) {
            return std::pow(10.0, least + (most - least) *
                                              (static_cast<double>(random()) / random.max()));
        };
        for (int round = 0; round < 500; ++round) {
            const double low = exponent(-1, 12);
            const double high = round % 10 == 0 ? low : low * (1 + exponent(-6, 6));
            const Plot plot = across(PlotAxis::ofMetric({.unit = "ns"}), low, high);
            const Scale scale = Scale::fitting(plot, Qt::Horizontal, round % 2 == 0);
            QVERIFY(scale.positionOf(low) >= 0 && scale.positionOf(high) <= 1);
            QStringList labels = labelsOf(plot, round % 2 == 0).split('|');
            QVERIFY2(labels.size() >= 2 && labels.size() <= 12 && labels.removeDuplicates() == 0,
                     qPrintable(labels.join('|')));
        }
    }

    void aSummaryGetsNoInventedShapeInAnyView()
    {
        const Measurement stated{.metric = {.unit = "ns"},
                                 .value = 10,
                                 .mean = 10,
                                 .minimum = 8,
                                 .maximum = 15,
                                 .deviation = 1};
        for (const SampleView view : {SampleView::Histogram, SampleView::Cumulative,
                                      SampleView::Dots, SampleView::InOrder}) {
            const Plot plot = samplePlot({{"A", Ink::Accent, stated}}, view);
            QCOMPARE(plot.y.rows, QStringList("A\nsummary only"));
            QCOMPARE(plot.series[0].marks[0].note, "mean ± std: 9.00 ns to 11.0 ns");
            QCOMPARE(plot.series[0].marks[0].x, 9);
            QCOMPARE(plot.series[1].marks[0].note, "min to max: 8.00 ns to 15.0 ns");
            QCOMPARE(std::ranges::count(plot.series, Series::Shape::Swarm, &Series::shape), 0);
            QCOMPARE(std::ranges::count(plot.series, Series::Shape::Columns, &Series::shape), 0);
        }
        QVERIFY(samplePlot({{"A"}}, SampleView::Dots).isEmpty());
    }

    void samplesHaveFourViews()
    {
        const std::vector<Timings> all = {{"A", Ink::Accent, {}, {4, 2, 100, 3, 1}},
                                          {"B", Ink::Local, {}, {50, 51}}};
        const Plot histogram = samplePlot(all, SampleView::Histogram);
        const Mark &first = histogram.series[0].marks[0];
        const Mark &other = histogram.series[1].marks[0];
        // Two decades get eight bins on a log scale, which end at 1.78, 3.16, 5.62 and so on.
        QList<double> counts;
        for (const Mark &bin : histogram.series[0].marks)
            counts << bin.y2;
        QCOMPARE(counts, QList<double>({1, 2, 1, 0, 0, 0, 0, 1}));
        QCOMPARE(other.x2 - other.x, first.x2 - first.x);
        QCOMPARE(pointsOf(samplePlot(all, SampleView::Cumulative).series[1]),
                 "50:0 50:0.5 51:0.5 51:1");
        QCOMPARE(pointsOf(samplePlot(all, SampleView::InOrder).series[0]), "1:4 2:2 3:100 4:3 5:1");
        const Plot dots = samplePlot(all, SampleView::Dots);
        QCOMPARE(dots.y.rows, QStringList({"A\n5 samples", "B\n2 samples"}));
        QCOMPARE(pointsOf(dots.series[0]), "1:0 2:0 3:0 4:0 100:0");
        QCOMPARE(dots.series[1].marks[0].note, "mean 22.0 ns");
        QCOMPARE(pointsOf(dots.series[2]), "50:-1 51:-1");
    }

    void aGroupsChartCountsEveryRunAndOutliersDoNotSetItsRange()
    {
        // A small group gets dots, and a large one a histogram.
        for (const int near : {200, 700}) {
            std::vector<nlohmann::json> runs = {bundle("far", 90'000), bundle("farther", 95'000)};
            for (int i = 0; i < near; ++i)
                runs.push_back(bundle("near" + std::to_string(i) + '.', 1000 + i));
            const CatalogPtr catalog = Folder().open(jsonLines(runs));
            const auto inView = [](const Plot &plot) {
                const bool isHistogram = plot.series.at(0).shape == Series::Shape::Columns;
                // Among dots, the selected run is a series of its own.
                double sum = isHistogram ? 0 : 1;
                for (const Mark &mark : plot.series.at(0).marks)
                    sum += isHistogram ? mark.y2 : mark.x <= plot.x.reach ? 1 : 0;
                return sum;
            };
            const Plot plot = groupPlot(runNamed(*catalog, "near3."));
            QCOMPARE(plot.series.at(0).shape,
                     near == 200 ? Series::Shape::Swarm : Series::Shape::Columns);
            QCOMPARE(inView(plot), near);
            QCOMPARE(
                std::ranges::count_if(plot.series[0].marks,
                                      [&](const Mark &mark) { return mark.x > plot.x.reach; }) +
                    std::ssize(plot.outliers),
                2);
            VERIFY_CONTAINS(plot.caption, "the slowest 95.0 µs.");
            QCOMPARE(plot.series.at(1).marks.at(0).x, 1003);
            QCOMPARE(inView(groupPlot(runNamed(*catalog, "farther"))), near + 2);
        }
    }

    void theRecordFallsOnlyWithRankedRuns()
    {
        const auto on = [](const char *id, std::int64_t ns, const std::string &date,
                           const char *status = "passed") {
            return bundle(id, ns, {{"observedAt", date + "T00:00:00Z"}, {"status", status}});
        };
        const CatalogPtr catalog =
            Folder().open(jsonLines({on("a", 30, "2026-01-01"), on("b", 40, "2026-02-01"),
                                     on("c", 1, "2026-02-02", "timeout"), on("d", 20, "2026-03-01"),
                                     on("undated", 5, "1970-01-01")}));
        const Plot plot = recordPlot(runNamed(*catalog, "b"));
        VERIFY_CONTAINS(plot.caption, "from 30.0 ns on 2026-01-01 to 20.0 ns on 2026-03-01");
        QCOMPARE(plot.series[0].marks.size(), 1);
        QCOMPARE(plot.series[2].marks.size(), 2);
        QStringList ranked;
        for (const Series &series : groupPlot(runNamed(*catalog, "b")).series)
            ranked << pointsOf(series);
        QCOMPARE(ranked.join(' '), "5:0 20:-1 30:-2 40:-3");
        const Plot bars = rankingPlot(runNamed(*catalog, "b"), 2);
        QCOMPARE(bars.y.rows, QStringList({"1. unknown", "4. unknown"}));
        QCOMPARE(bars.labels.at(0).text + '|' + bars.labels.at(1).text, "5.00 ns|40.0 ns");
    }

    void aSweepHasALineForEachImplementation()
    {
        std::vector<nlohmann::json> reports;
        for (int kernel = 1; kernel <= 10; ++kernel) {
            for (const int m : {256, 4, 32})
                reports.push_back(gemmReport("k" + std::to_string(kernel), m, 1000 * kernel + m));
        }
        const CatalogPtr catalog = Folder().open(jsonLines(reports));
        const Sweep sweep(runNamed(*catalog, "k10/32"), Sweep::Lines::Implementations);
        QCOMPARE(sweep.axes(), QStringList{"m"});
        const Plot plot = sweep.plot("m", Measure::Time);
        QCOMPARE(plot.series.size(), 8);
        QCOMPARE(plot.series.front().name, "k1");
        QCOMPARE(pointsOf(plot.series.front()), "4:1004 32:1032 256:1256");
        QCOMPARE(plot.series.back().name, "k10");
        VERIFY_CONTAINS(plot.caption, "8 of 10");
    }

    void aRooflinePutsARunAtItsShareOfTheRoof()
    {
        const CatalogPtr catalog = Folder().open(jsonLines(
            {gemmReport("a", 4096, 10'000), smallRmsNormReport("NVIDIA H100 PCIe", 1000, 3),
             smallRmsNormReport("NVIDIA B200", 1000, 3)}));
        const Run run = runNamed(*catalog, "a/4096");
        const Plot plot = rooflinePlot(run, catalog->order);
        QCOMPARE(plot.series[1].name, "fp16 756 TFLOP/s");
        QCOMPARE(plot.series[2].marks.size(), 1);
        const Mark &dot = plot.series[2].marks[0];
        QCOMPARE(dot.y / (dot.x * 2e12), run.shareOfLimit().value_or(0));

        const Plot bandwidth = rooflinePlot({*catalog, 1}, catalog->order);
        QCOMPARE(bandwidth.y.unit, "B/s");
        QCOMPARE(pointsOf(bandwidth.series[1]), "1.04858e+06:1.04858e+12");
    }
};

ADD_SUITE(PlotsTest, QCoreApplication)
#include "tst_plots.moc"
