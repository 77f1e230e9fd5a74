#include "models/analysis/verdicts/outliers.h"

#include "models/base/statistics.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

/// It takes this many samples to show what is usual, or one fewer if the first is the outlier.
constexpr std::int64_t leastSamples = 4;

double farBeyond(double centre, double deviation)
{
    return std::max(1.5 * centre, centre + 6 * deviation);
}

/// Gives the time beyond which a sample is a far outlier.
double limitOf(std::span<const double> sorted)
{
    constexpr double deviationsPerMedianDistance = 1.4826;
    const double median = quantile(sorted, 0.5);
    std::vector<double> distances(sorted.begin(), sorted.end());
    for (double &distance : distances)
        distance = std::abs(distance - median);
    std::ranges::sort(distances);
    return farBeyond(median, deviationsPerMedianDistance * quantile(distances, 0.5));
}

Estimate ofStrata(std::span<const double> usual, std::span<const double> far)
{
    const auto share =
        static_cast<double>(far.size()) / static_cast<double>(usual.size() + far.size());
    const Estimate one = Estimate::fromSamples(usual).times(1 - share);
    const Estimate other = Estimate::fromSamples(far).times(share);
    return {one.mean + other.mean,
            std::hypot(one.standardError.value_or(0), other.standardError.value_or(0)),
            other.degreesOfFreedom};
}

Means withoutOutliers(const Estimate &whole, std::int64_t count, std::optional<double> median)
{
    return {whole, {whole}, {whole}, {whole}, count, median};
}

} // namespace

Means Means::ofSamples(std::span<const double> samples)
{
    std::vector<double> sorted(samples.begin(), samples.end());
    std::ranges::sort(sorted);
    Means means =
        withoutOutliers(Estimate::fromSamples(sorted), std::ssize(sorted), quantile(sorted, 0.5));
    const double limit = limitOf(sorted);
    const auto isFar = [limit](double sample) { return sample > limit; };
    const std::int64_t outliers = std::ranges::count_if(sorted, isFar);
    const std::int64_t leading = std::ranges::find_if_not(samples, isFar) - samples.begin();
    // More than a few outliers are a mode of the kernel itself.
    if (means.count < leastSamples - leading || outliers == 0 ||
        outliers > std::max<std::int64_t>(means.count / 5, 1))
        return means;
    const auto usual = std::span<const double>(sorted).first(sorted.size() - outliers);
    means.steady = means.warm = means.inStrata = {Estimate::fromSamples(usual), outliers};
    if (outliers - leading > 1) {
        std::vector<double> recurring;
        std::ranges::copy_if(samples.subspan(leading), std::back_inserter(recurring), isFar);
        means.warm = {Estimate::fromSamples(samples.subspan(leading)), leading};
        means.inStrata = {ofStrata(usual, recurring), leading};
    }
    return means;
}

Means Means::ofSummary(const Measurement &measurement)
{
    const Estimate whole = Estimate::fromSummary(measurement);
    Means means = withoutOutliers(whole, std::max<std::int64_t>(measurement.samples.value_or(1), 1),
                                  measurement.median);
    if (means.count < leastSamples || !measurement.mean || !measurement.deviation ||
        !measurement.maximum)
        return means;
    const auto count = static_cast<double>(means.count);
    const double mean = (count * whole.mean - *measurement.maximum) / (count - 1);
    // The result is a small difference of large figures, so the deviation is rounded up.
    const double widest =
        *measurement.deviation + Estimate::fromSummary({.mean = measurement.deviation}).rounding;
    const double squares = (count - 1) * widest * widest -
                           count / (count - 1) * std::pow(*measurement.maximum - whole.mean, 2);
    const double deviation = std::sqrt(std::abs(squares) / (count - 2));
    if (mean > whole.rounding * 2 && *measurement.maximum > farBeyond(mean, deviation))
        means.steady = means.warm =
            means.inStrata = {{mean, deviation / std::sqrt(count - 1), count - 2,
                               whole.rounding * count / (count - 1)},
                              1};
    return means;
}

} // namespace ks
