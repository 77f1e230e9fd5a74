#include "models/analysis/verdicts/verdict.h"

#include "models/base/statistics.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace ks {
namespace {

/// Returns half a unit of the last digit. Trailing zeros cannot be told from padding, and no source
/// gives fewer than three digits, so 8000000 counts as 8.00e6.
double roundingOf(double value)
{
    std::array<char, 32> buffer{};
    const std::string_view text(
        buffer.data(),
        std::to_chars(buffer.begin(), buffer.end(), value, std::chars_format::scientific).ptr);
    const std::size_t e = text.find('e');
    const int digits = std::max(3, static_cast<int>(e) - 1);
    return 0.5 * std::pow(10.0, std::stoi(std::string(text.substr(e + 1))) - digits + 1);
}

/// Returns the stated deviation, or estimates it from two quantiles of a normal distribution.
std::optional<double> deviationOf(const Measurement &measurement)
{
    if (measurement.deviation)
        return measurement.deviation;
    if (measurement.p20 && measurement.p80)
        return std::abs(*measurement.p80 - *measurement.p20) / (2 * 0.8416);
    if (measurement.p05 && measurement.p95)
        return std::abs(*measurement.p95 - *measurement.p05) / (2 * 1.6449);
    return std::nullopt;
}

} // namespace

const char *codeOf(Verdict verdict)
{
    return std::array{"matches", "faster", "slower", "inconclusive",
                      "not-comparable"}[static_cast<std::size_t>(verdict)];
}

Estimate Estimate::fromSummary(const Measurement &measurement)
{
    Estimate estimate{.mean = measurement.mean.value_or(measurement.value.value_or(0))};
    estimate.rounding = roundingOf(estimate.mean);
    // One sample has no spread, whatever its file says.
    if (measurement.samples == 1)
        return estimate;
    const auto count =
        static_cast<double>(std::max<std::int64_t>(measurement.samples.value_or(1), 1));
    if (count > 1)
        estimate.degreesOfFreedom = count - 1;
    const std::optional<Interval> &interval = measurement.confidence95;
    if (interval && (!measurement.deviation || count <= 1))
        estimate.standardError =
            std::abs(interval->high - interval->low) / (2 * studentT(estimate.degreesOfFreedom));
    else if (const std::optional<double> deviation = deviationOf(measurement))
        estimate.standardError = *deviation / std::sqrt(count);
    return estimate;
}

Estimate Estimate::fromSamples(std::span<const double> samples)
{
    Estimate estimate = fromSummary(summarise(samples));
    estimate.rounding = 0;
    return estimate;
}

Estimate Estimate::times(double factor) const
{
    return {mean * factor, standardError ? std::optional(*standardError * factor) : std::nullopt,
            degreesOfFreedom, rounding * factor};
}

Ratio ratioOf(const Estimate &candidate, const Estimate &baseline)
{
    const double value = candidate.mean / baseline.mean;
    if (!candidate.standardError || !baseline.standardError)
        return {value};
    // The logarithm of a ratio is a difference, whose variance is the sum of the relative ones.
    const double above = std::pow(*candidate.standardError / candidate.mean, 2);
    const double below = std::pow(*baseline.standardError / baseline.mean, 2);
    const double variance = above + below;
    // A file can state any spread, and the interval must stay a pair of numbers.
    constexpr double widest = 1e12;
    double reach = variance > 0 ? widest : 1;
    if (variance > 0 && std::isfinite(variance)) {
        const double freedom = 1 / (std::pow(above / variance, 2) / candidate.degreesOfFreedom +
                                    std::pow(below / variance, 2) / baseline.degreesOfFreedom);
        reach = std::min(reach, std::exp(studentT(freedom) * std::sqrt(variance)));
    }
    const double top = candidate.rounding / candidate.mean;
    const double bottom = baseline.rounding / baseline.mean;
    return {value, Interval{value / reach * (1 - top) / (1 + bottom),
                            value * reach * (1 + top) / (1 - bottom)}};
}

Verdict verdictFor(const Ratio &ratio, double margin)
{
    const Interval range = ratio.interval.value_or(Interval{ratio.value, ratio.value});
    const double beyond = ratio.interval ? margin : std::max(margin, marginWithoutSpread);
    if (range.low > 1 + beyond)
        return Verdict::Slower;
    if (range.high < 1 - beyond)
        return Verdict::Faster;
    if (range.low >= 1 - margin && range.high <= 1 + margin)
        return Verdict::Matches;
    return Verdict::Inconclusive;
}

} // namespace ks
