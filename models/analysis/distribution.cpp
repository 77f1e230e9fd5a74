#include "models/analysis/distribution.h"

#include "models/text.h"

#include <algorithm>

namespace ks {

Distribution Distribution::ofSummary(const Measurement &measurement)
{
    Distribution result;
    if (!measurement.value)
        return result;
    result.metric = measurement.metric;
    result.centre = measurement.value;
    result.centreName = toQString(measurement.valueStatistic());
    if (measurement.minimum && measurement.maximum)
        result.spans.push_back(
            {Text::tr("min to max"), {*measurement.minimum, *measurement.maximum}});
    if (measurement.p05 && measurement.p95)
        result.spans.push_back({Text::tr("p05 to p95"), {*measurement.p05, *measurement.p95}});
    if (measurement.mean && measurement.deviation) {
        result.spans.push_back({Text::tr("mean ± std"),
                                {*measurement.mean - *measurement.deviation,
                                 *measurement.mean + *measurement.deviation}});
    }
    if (measurement.confidence95)
        result.spans.push_back({Text::tr("95% interval"), *measurement.confidence95});
    return result;
}

void Distribution::addRow(const QString &name, const Measurement &measurement)
{
    if (!measurement.value)
        return;
    metric = measurement.metric;
    const double value = *measurement.value;
    Span row{name,
             {measurement.minimum.value_or(value), measurement.maximum.value_or(value)},
             {},
             value};
    if (measurement.mean && measurement.deviation)
        row.inner = {*measurement.mean - *measurement.deviation,
                     *measurement.mean + *measurement.deviation};
    spans.push_back(row);
}

void Distribution::addSamples(const QString &name, std::span<const double> ns, bool local)
{
    const std::optional<double> scale = metric.nanosecondsPerUnit();
    if (ns.empty() || !scale)
        return;
    Histogram histogram = histogramOf(ns);
    histogram.start /= *scale;
    histogram.binWidth /= *scale;
    samples.push_back({name, std::move(histogram), local});
}

std::optional<Interval> Distribution::extent() const
{
    std::vector<double> ends;
    if (centre)
        ends.push_back(*centre);
    for (const Span &span : spans) {
        const Interval inner = span.inner.value_or(span.interval);
        ends.insert(ends.end(), {span.interval.low, span.interval.high, inner.low, inner.high});
    }
    for (const Samples &each : samples) {
        const Histogram &bins = each.histogram;
        ends.insert(ends.end(), {bins.start, bins.start + bins.binWidth * static_cast<double>(
                                                                              bins.counts.size())});
    }
    if (ends.empty())
        return std::nullopt;
    const auto [low, high] = std::ranges::minmax(ends);
    return Interval{low, high};
}

} // namespace ks
