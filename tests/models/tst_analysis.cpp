#include "models/analysis/verdicts/verdict.h"
#include "models/base/format.h"
#include "models/base/statistics.h"
#include "models/present/plots/sample_plots.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <cmath>
#include <cstring>
#include <numeric>
#include <random>

using namespace ks;
using namespace ks::test;

namespace {

Estimate reported(double mean, std::optional<double> deviation = {})
{
    return Estimate::fromSummary({.value = mean, .samples = 100, .deviation = deviation});
}

std::vector<double> nvbenchSamples(int run, int state, double factor)
{
    const QByteArray bytes = readFile(
        dataPath(QString("others/nvbench/copy1d_run%1.json-bin/%2.bin").arg(run).arg(state)));
    std::vector<float> seconds(bytes.size() / sizeof(float));
    std::memcpy(seconds.data(), bytes.data(), bytes.size());
    std::vector<double> ns(seconds.size());
    std::ranges::transform(seconds, ns.begin(), [factor](float s) { return s * 1e9 * factor; });
    return ns;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void samplesAreSummarised()
    {
        const Measurement summary = summarise(std::vector<double>{4, 1, 3, 2, 10});
        QCOMPARE(summary.mean, 4);
        QCOMPARE(summary.median, 3);
        QCOMPARE(summary.deviation.value_or(0), std::sqrt(12.5));
        // Student's t, for four and for five degrees of freedom.
        QCOMPARE(summary.confidence95.value_or(Interval()).high,
                 4 + 2.776445105197793 * std::sqrt(2.5));
        const Measurement six = summarise(std::vector<double>{9, 9, 9, 11, 11, 11});
        QVERIFY(std::abs((six.confidence95.value_or(Interval()).high - 10) * std::sqrt(5) - 2.571) <
                0.005);
        QVERIFY(!summarise(std::vector<double>{4}).deviation);
    }

    void aHistogramHoldsEverySample()
    {
        for (const std::vector<double> &values : {std::vector<double>{5, 5}, {1, 2, 2, 3, 1000}}) {
            for (const bool logarithmic : {false, true}) {
                const std::vector<Mark> bins = columnsOf(
                    values, values.size(), {values.front(), values.back()}, logarithmic, {});
                double counted = 0;
                for (const Mark &bin : bins)
                    counted += bin.y2;
                QCOMPARE(counted, std::ssize(values));
                QVERIFY(bins.front().x <= values.front() && bins.front().x2 > bins.front().x);
            }
        }
    }

    void aVerdictNeedsTheWholeInterval()
    {
        const auto between = [](double low, double high) {
            return Ratio{(low + high) / 2, Interval{low, high}};
        };
        QCOMPARE(verdictFor(between(0.96, 1.04)), Verdict::Matches);
        QCOMPARE(verdictFor(between(1.06, 1.5)), Verdict::Slower);
        QCOMPARE(verdictFor(between(0.5, 0.94)), Verdict::Faster);
        QCOMPARE(verdictFor(between(1.0, 1.06)), Verdict::Inconclusive);
        QCOMPARE(verdictFor(between(1.0, 1.06), 0.1), Verdict::Matches);
    }

    void aFigureWithNoSpreadGetsNoIntervalAndAWiderMargin()
    {
        const std::vector<double> steady(10, 1e6);
        QVERIFY(!ratioOf(Estimate::fromSamples(steady), reported(1e6)).interval);
        QVERIFY(!ratioOf(Estimate::fromSamples(std::vector{1e6}), reported(1e6, 10)).interval);
        QVERIFY(!Estimate::fromSummary({.value = 5, .samples = 1, .deviation = 0}).standardError);
        QCOMPARE(verdictFor({1.04}), Verdict::Matches);
        QCOMPARE(verdictFor({1.19}), Verdict::Inconclusive);
        QCOMPARE(verdictFor({1.21}), Verdict::Slower);
        QCOMPARE(verdictFor({0.81}), Verdict::Inconclusive);
        QCOMPARE(verdictFor({0.79}), Verdict::Faster);
        QCOMPARE(verdictFor({1.25}, 0.3), Verdict::Matches);
    }

    void quantilesStandForTheDeviationOfOneSample()
    {
        const Estimate wide = Estimate::fromSummary({.value = 100, .p20 = 91.584, .p80 = 108.416});
        QCOMPARE(wide.standardError.value_or(0), 10.0);
        QCOMPARE(verdictFor(ratioOf(wide.times(1.25), wide)), Verdict::Inconclusive);
        QCOMPARE(verdictFor(ratioOf(wide.times(1.5), wide)), Verdict::Slower);
    }

    void roundingAndSpreadWidenTheInterval()
    {
        const std::vector<double> steady(10, 10.1e6);
        const auto against = [&](const Estimate &report) {
            return ratioOf(Estimate::fromSamples(steady), report).interval.value_or(Interval());
        };
        // 10.1 ms stands for 10.05 to 10.15, and 8.00 ms has three digits too.
        QCOMPARE(against(reported(10.1e6, 0)).low, 10.1 / 10.15);
        QCOMPARE(against(reported(10.1e6, 0)).high, 10.1 / 10.05);
        QCOMPARE(reported(8e6).rounding, 5000);
        QCOMPARE(reported(49756).rounding, 0.5);
        // A standard error of 5%, times Student's t for 99 degrees of freedom.
        QVERIFY(std::abs(against(reported(10.1e6, 5.05e6)).high - std::exp(1.984 * 0.05) * 1.005) <
                1e-4);
        QVERIFY(std::isfinite(against(reported(10.1e6, 1e300)).high));
    }

    void verdictsHoldTheirRatesInASimulation_data()
    {
        QTest::addColumn<int>("count");
        for (const int count : {1, 2, 3, 5, 30})
            QTest::addRow("%d", count) << count;
    }

    void verdictsHoldTheirRatesInASimulation()
    {
        QFETCH(int, count);
        constexpr int pairs = 2000;
        std::mt19937_64 random(count);
        std::normal_distribution<double> noise(1, 0.05);
        const auto measured = [&](double ns) {
            std::vector<double> samples(count);
            std::ranges::generate(samples, [&] { return ns * noise(random); });
            return Estimate::fromSamples(samples);
        };
        int falseVerdicts = 0, intervals = 0, covered = 0, found = 0;
        for (int pair = 0; pair < pairs; ++pair) {
            const Estimate before = measured(1e6);
            const Ratio same = ratioOf(measured(1e6), before);
            falseVerdicts +=
                verdictFor(same) == Verdict::Faster || verdictFor(same) == Verdict::Slower;
            intervals += same.interval.has_value();
            covered += same.interval && same.interval->low <= 1 && same.interval->high >= 1;
            found += verdictFor(ratioOf(measured(1.5e6), before)) == Verdict::Slower;
        }
        qInfo(
            "Of %d pairs: %d false verdicts, %d of %d intervals cover 1, and 1.5x was found in %d",
            pairs, falseVerdicts, covered, intervals, found);
        QVERIFY(falseVerdicts <= 0.025 * pairs);
        QCOMPARE(intervals, count > 1 ? pairs : 0);
        QVERIFY(covered >= 0.93 * intervals);
        QVERIFY(count == 2 || found >= 0.95 * pairs);
    }

    void twoRunsOfOneBinaryMatch()
    {
        REQUIRE_DATA();
        for (int state = 0; state < 36; ++state) {
            const std::vector<double> first = nvbenchSamples(1, state, 1);
            for (const auto &[factor, verdict] :
                 {std::pair(1.0, Verdict::Matches), {1.2, Verdict::Slower}}) {
                const std::vector<double> second = nvbenchSamples(2, state, factor);
                QCOMPARE(verdictFor(
                             ratioOf(Estimate::fromSamples(second), Estimate::fromSamples(first))),
                         verdict);
            }
        }
    }

    void numbersCarryTheirUnit()
    {
        QCOMPARE(formatNanoseconds(8e6), "8.00 ms");
        QCOMPARE(formatNanoseconds(999.7), "1.00 µs");
        QCOMPARE(formatNanoseconds(9996), "10.0 µs");
        QCOMPARE(formatValue(1.0048e-05, {.unit = "s"}), "10.0 µs");
        QCOMPARE(formatValue(1234.4, {.unit = "tokens"}), "1234 tokens");
        QCOMPARE(formatExactly(49756, {.unit = "ns"}), "49.756 µs");
        QCOMPARE(formatBytes(std::int64_t{7} << 30U), "7.00 GiB");
        QCOMPARE(formatDate(0), "unknown");
    }
};

ADD_SUITE(AnalysisTest, QCoreApplication)
#include "tst_analysis.moc"
