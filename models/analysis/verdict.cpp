#include "models/analysis/verdict.h"

#include "models/analysis/statistics.h"
#include "models/format.h"
#include "models/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <random>

namespace ks {
namespace {

constexpr int draws = 2000;
// Past this, the mean is as good as normally distributed and resampling only costs time.
constexpr std::size_t mostSamplesToResample = 10'000;

/// Half a unit of the last digit. Trailing zeros cannot be told from padding, and no source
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

/// The standard's distributions differ between libraries, and its generators do not.
class MeanSampler {
public:
    double draw(const Estimate &estimate)
    {
        const std::span<const double> samples = estimate.samples;
        if (samples.empty() || samples.size() > mostSamplesToResample) {
            const double radius = std::sqrt(-2 * std::log(1 - uniform()));
            const double normal = radius * std::cos(2 * std::numbers::pi * uniform());
            return std::max(estimate.mean + estimate.standardError * normal, estimate.mean * 1e-6);
        }
        double sum = 0;
        for (std::size_t i = 0; i < samples.size(); ++i)
            sum += samples[m_random() % samples.size()];
        return sum / static_cast<double>(samples.size());
    }

private:
    double uniform() { return static_cast<double>(m_random() >> 11U) * 0x1p-53; }

    std::mt19937_64 m_random{1};
};

} // namespace

const char *codeOf(Verdict verdict)
{
    return std::array{"matches", "faster", "slower", "inconclusive",
                      "not-comparable"}[static_cast<std::size_t>(verdict)];
}

QString describe(Verdict verdict)
{
    return std::array{Text::tr("Matches"), Text::tr("Faster"), Text::tr("Slower"),
                      Text::tr("Inconclusive"),
                      Text::tr("Not comparable")}[static_cast<std::size_t>(verdict)];
}

Estimate Estimate::fromSummary(const Measurement &measurement)
{
    Estimate estimate;
    estimate.mean = measurement.mean.value_or(measurement.value.value_or(0));
    estimate.rounding = roundingOf(estimate.mean);
    if (measurement.deviation && measurement.samples > 1)
        estimate.standardError =
            *measurement.deviation / std::sqrt(measurement.samples.value_or(1));
    else if (const std::optional<Interval> &interval = measurement.confidence95)
        estimate.standardError = (interval->high - interval->low) / (2 * 1.96);
    return estimate;
}

Estimate Estimate::fromSamples(std::span<const double> samples)
{
    Estimate estimate = fromSummary(summarise(samples));
    estimate.rounding = 0;
    estimate.samples = samples;
    return estimate;
}

Ratio ratioOf(const Estimate &candidate, const Estimate &baseline)
{
    MeanSampler sampler;
    std::vector<double> ratios(draws);
    for (double &ratio : ratios) {
        const double above = sampler.draw(candidate);
        ratio = above / sampler.draw(baseline);
    }
    std::ranges::sort(ratios);
    const double top = candidate.rounding / candidate.mean;
    const double bottom = baseline.rounding / baseline.mean;
    return {candidate.mean / baseline.mean,
            {quantile(ratios, 0.025) * (1 - top) / (1 + bottom),
             quantile(ratios, 0.975) * (1 + top) / (1 - bottom)}};
}

QString describeRatio(const Ratio &ratio, const QString &ofWhat)
{
    return Text::tr("%1 %2 (95% interval %3 to %4)")
        .arg(formatRatio(ratio.value), ofWhat, formatSignificant(ratio.interval.low),
             formatSignificant(ratio.interval.high));
}

Verdict verdictFor(const Interval &ratio, double margin)
{
    if (ratio.low > 1 + margin)
        return Verdict::Slower;
    if (ratio.high < 1 - margin)
        return Verdict::Faster;
    if (ratio.low >= 1 - margin && ratio.high <= 1 + margin)
        return Verdict::Matches;
    return Verdict::Inconclusive;
}

} // namespace ks
