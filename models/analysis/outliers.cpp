#include "models/analysis/outliers.h"

#include "models/base/statistics.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

/// Fewer samples than this do not show what is usual.
constexpr std::int64_t leastSamples = 4;

double farBeyond(double centre, double deviation)
{
    return std::max(1.5 * centre, centre + 6 * deviation);
}

} // namespace

Means Means::ofSamples(std::vector<double> samples)
{
    constexpr double deviationsPerMedianDistance = 1.4826;
    const Estimate whole = Estimate::fromSamples(samples);
    std::ranges::sort(samples);
    const double median = quantile(samples, 0.5);
    std::vector<double> distances = samples;
    for (double &distance : distances)
        distance = std::abs(distance - median);
    std::ranges::sort(distances);
    const auto far = std::ranges::upper_bound(
        samples, farBeyond(median, deviationsPerMedianDistance * quantile(distances, 0.5)));
    const std::int64_t count = std::ssize(samples), outliers = samples.end() - far;
    // More than a few are a mode of the kernel's own.
    if (count < leastSamples || outliers == 0 || outliers > std::max<std::int64_t>(count / 5, 1))
        return {whole, whole, count, 0, median};
    return {whole, Estimate::fromSamples({samples.begin(), far}), count, outliers, median};
}

Means Means::ofSummary(const Measurement &measurement)
{
    const Estimate whole = Estimate::fromSummary(measurement);
    Means means{whole, whole, std::max<std::int64_t>(measurement.samples.value_or(1), 1), 0,
                measurement.median};
    if (means.count < leastSamples || !measurement.mean || !measurement.deviation ||
        !measurement.maximum)
        return means;
    const auto count = static_cast<double>(means.count);
    const double mean = (count * whole.mean - *measurement.maximum) / (count - 1);
    // What is left is a small difference of large figures, so their rounding counts against it.
    const double widest =
        *measurement.deviation + Estimate::fromSummary({.mean = measurement.deviation}).rounding;
    const double squares = (count - 1) * widest * widest -
                           count / (count - 1) * std::pow(*measurement.maximum - whole.mean, 2);
    const double deviation = std::sqrt(std::abs(squares) / (count - 2));
    if (mean > whole.rounding * 2 && *measurement.maximum > farBeyond(mean, deviation)) {
        means.steady = {mean, deviation / std::sqrt(count - 1), count - 2,
                        whole.rounding * count / (count - 1)};
        means.outliers = 1;
    }
    return means;
}

} // namespace ks
