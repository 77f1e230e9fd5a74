#include "models/analysis/statistics.h"
#include "models/analysis/verdict.h"
#include "models/format.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <cstring>
#include <numeric>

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
        QCOMPARE(summary.confidence95.value_or(Interval()).high, 4 + 2.776 * std::sqrt(2.5));
        const Measurement six = summarise(std::vector<double>{9, 9, 9, 11, 11, 11});
        QVERIFY(std::abs((six.confidence95.value_or(Interval()).high - 10) * std::sqrt(5) - 2.571) <
                0.005);
        QVERIFY(!summarise(std::vector<double>{4}).deviation);
    }

    void aHistogramHoldsEverySample()
    {
        for (const std::vector<double> &values : {std::vector<double>{5, 5}, {1, 2, 2, 3, 1000}}) {
            const Histogram bins = histogramOf(values);
            QCOMPARE(std::accumulate(bins.counts.begin(), bins.counts.end(), std::int64_t{0}),
                     std::ssize(values));
            QVERIFY(bins.start <= values.front() && bins.binWidth > 0);
        }
    }

    void aVerdictNeedsTheWholeInterval()
    {
        QCOMPARE(verdictFor({0.96, 1.04}), Verdict::Matches);
        QCOMPARE(verdictFor({1.06, 1.5}), Verdict::Slower);
        QCOMPARE(verdictFor({0.5, 0.94}), Verdict::Faster);
        QCOMPARE(verdictFor({1.0, 1.06}), Verdict::Inconclusive);
        QCOMPARE(verdictFor({1.0, 1.06}, 0.1), Verdict::Matches);
    }

    void roundingAndSpreadWidenTheInterval()
    {
        const std::vector<double> steady(10, 10.1e6);
        // 10.1 ms stands for 10.05 to 10.15, and 8.00 ms has three digits too.
        const Ratio point = ratioOf(Estimate::fromSamples(steady), reported(10.1e6));
        QCOMPARE(point.interval.low, 10.1 / 10.15);
        QCOMPARE(point.interval.high, 10.1 / 10.05);
        QCOMPARE(reported(8e6).rounding, 5000);
        QCOMPARE(reported(49756).rounding, 0.5);
        const Ratio noisy = ratioOf(Estimate::fromSamples(steady), reported(10.1e6, 5.05e6));
        QVERIFY(std::abs(noisy.interval.low - 1 / 1.103) < 0.01);
        QCOMPARE(verdictFor(noisy.interval), Verdict::Inconclusive);
    }

    void twoRunsOfOneBinaryMatch()
    {
        REQUIRE_DATA();
        for (int state = 0; state < 36; ++state) {
            const std::vector<double> first = nvbenchSamples(1, state, 1);
            for (const auto &[factor, verdict] :
                 {std::pair(1.0, Verdict::Matches), {1.2, Verdict::Slower}}) {
                const std::vector<double> second = nvbenchSamples(2, state, factor);
                QCOMPARE(
                    verdictFor(ratioOf(Estimate::fromSamples(second), Estimate::fromSamples(first))
                                   .interval),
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
