#include "models/present/plots/sample_plots.h"

#include "models/base/format.h"
#include "models/base/statistics.h"
#include "models/base/text.h"
#include "models/import/collect/raw_samples.h"

#include <algorithm>

namespace ks {
namespace {

struct Span {
    QString name;
    Interval interval;
    QString lowName, highName;
};

/// Returns the widest range that is stated.
std::optional<Span> whiskersOf(const Measurement &stated)
{
    if (stated.minimum && stated.maximum)
        return Span{Text::tr("min to max"), {*stated.minimum, *stated.maximum}, "min", "max"};
    if (stated.p05 && stated.p95)
        return Span{Text::tr("p05 to p95"), {*stated.p05, *stated.p95}, "p05", "p95"};
    return std::nullopt;
}

std::optional<Span> boxOf(const Measurement &stated)
{
    if (stated.mean && stated.deviation) {
        // No time is negative, though a mean less its deviation can be.
        const double low = *stated.mean - *stated.deviation;
        return Span{Text::tr("mean ± std"),
                    {stated.metric.nanosecondsPerUnit() ? std::max(low, 0.0) : low,
                     *stated.mean + *stated.deviation}};
    }
    if (stated.p20 && stated.p80)
        return Span{Text::tr("p20 to p80"), {*stated.p20, *stated.p80}};
    if (stated.confidence95)
        return Span{Text::tr("95% interval"), *stated.confidence95};
    return std::nullopt;
}

/// One run's timings in the unit of the chart's axis.
struct Scaled {
    const Timings &timings;
    std::vector<double> samples; ///< They are in the order in which they were taken.
    std::vector<double> sorted;
    std::optional<double> centre; ///< This is the stated value, or else the samples' mean.
    std::optional<Span> whiskers, box;
};

class Builder {
public:
    explicit Builder(const std::vector<Timings> &all)
    {
        const auto stating =
            std::ranges::find_if(all, [](const Timings &t) { return t.stated.value.has_value(); });
        m_metric = stating == all.end() ? Metric{.unit = "ns"} : stating->stated.metric;
        m_plot.title = Text::tr("Distribution");
        m_plot.x = PlotAxis::ofMetric(m_metric);
        for (const Timings &timings : all)
            m_all.push_back(scaled(timings));
    }

    bool hasSamples() const
    {
        return std::ranges::any_of(m_all, [](const Scaled &each) { return !each.samples.empty(); });
    }

    Plot rows()
    {
        m_plot.y.kind = PlotAxis::Kind::Rows;
        m_plot.x.leastMargin = m_all.size() > 1 ? 0.01 : 0;
        const Interval range = limitRange();
        for (const Scaled &each : m_all) {
            const double y =
                m_plot.y.addRow(each.timings.name + '\n' + detailOf(each), each.timings.ink);
            if (each.samples.empty())
                addSummary(each, y);
            else
                addSamples(each, y, range);
        }
        // The values get their place before the names of the whiskers' ends.
        std::ranges::stable_partition(
            m_plot.labels, [](const PlotLabel &label) { return label.ink != Ink::Muted; });
        return m_plot;
    }

    Plot histograms()
    {
        m_plot.y = {.kind = PlotAxis::Kind::Whole, .title = Text::tr("samples"), .fromZero = true};
        // All runs share the same bins, or the heights could not be compared.
        const Interval range = limitRange();
        std::size_t most = 0;
        for (const Scaled &each : m_all)
            most = std::max(most, each.sorted.size());
        for (const Scaled &each : m_all) {
            if (!each.samples.empty())
                m_plot.series.push_back({Series::Shape::Columns, each.timings.name,
                                         each.timings.ink, binned(each, range, most)});
        }
        addStatedValues(Qt::Horizontal);
        return m_plot;
    }

    Plot cumulative()
    {
        m_plot.y = {
            .kind = PlotAxis::Kind::Share, .title = Text::tr("share of samples"), .fromZero = true};
        for (const Scaled &each : m_all) {
            Series curve{Series::Shape::Line, each.timings.name, each.timings.ink};
            const auto count = static_cast<double>(each.sorted.size());
            for (std::size_t i = 0; i < each.sorted.size(); ++i) {
                for (const std::size_t below : {i, i + 1})
                    curve.marks.push_back({each.sorted[i], static_cast<double>(below) / count, NAN,
                                           NAN, each.timings.run});
            }
            m_plot.series.push_back(std::move(curve));
        }
        addStatedValues(Qt::Horizontal);
        return m_plot;
    }

    Plot inOrder()
    {
        m_plot.y = std::exchange(m_plot.x, {PlotAxis::Kind::Whole, Text::tr("sample")});
        // A lone line needs no name.
        const auto lines =
            std::ranges::count_if(m_all, [](const Scaled &each) { return !each.samples.empty(); });
        for (const Scaled &each : m_all) {
            Series line{each.samples.size() <= 30 ? Series::Shape::DottedLine : Series::Shape::Line,
                        lines > 1 ? each.timings.name : QString(), each.timings.ink};
            for (const double value : each.samples)
                line.marks.push_back({static_cast<double>(line.marks.size() + 1), value, NAN, NAN,
                                      each.timings.run});
            m_plot.series.push_back(std::move(line));
        }
        addStatedValues(Qt::Vertical);
        return m_plot;
    }

private:
    Scaled scaled(const Timings &timings) const
    {
        Scaled result{timings,
                      {},
                      {},
                      timings.stated.value,
                      whiskersOf(timings.stated),
                      boxOf(timings.stated)};
        const std::optional<double> unit = m_metric.nanosecondsPerUnit();
        const double factor =
            timings.stated.metric.nanosecondsPerUnit().value_or(1) / unit.value_or(1);
        if (result.centre)
            *result.centre *= factor;
        for (std::optional<Span> *span : {&result.whiskers, &result.box}) {
            if (*span)
                (*span)->interval = {(*span)->interval.low * factor,
                                     (*span)->interval.high * factor};
        }
        // Samples are always times, so they have no place on any other axis.
        if (!unit || timings.ns.empty())
            return result;
        for (const double ns : timings.ns)
            result.samples.push_back(ns / *unit);
        result.sorted = result.samples;
        std::ranges::sort(result.sorted);
        if (!result.centre)
            result.centre = summarise(result.samples).mean;
        return result;
    }

    /// Keeps far outliers from setting the range, and returns the range of the samples within it.
    Interval limitRange()
    {
        Interval bulk{endless, -endless};
        const auto widen = [&](double low, double high) {
            bulk = {std::min(bulk.low, low), std::max(bulk.high, high)};
        };
        for (const Scaled &each : m_all) {
            if (each.centre)
                widen(*each.centre, *each.centre);
            if (!each.sorted.empty()) {
                const double upper = quantile(each.sorted, 0.75);
                const double fence = upper + 3 * (upper - quantile(each.sorted, 0.25));
                widen(each.sorted.front(),
                      std::max(quantile(each.sorted, 0.95), std::min(fence, each.sorted.back())));
            } else if (const std::optional<Span> &span = each.box ? each.box : each.whiskers) {
                widen(span->interval.low, span->interval.high);
            }
        }
        m_plot.logarithmic = bulk.low > 0 && bulk.high > 10 * bulk.low;
        m_plot.x.reach = std::max(2 * bulk.high - bulk.low, 1.1 * bulk.high);
        Interval range{endless, -endless};
        for (const Scaled &each : m_all) {
            if (const auto end = std::ranges::upper_bound(each.sorted, m_plot.x.reach);
                end != each.sorted.begin())
                range = {std::min(range.low, each.sorted.front()),
                         std::max(range.high, *(end - 1))};
        }
        return range;
    }

    static QString detailOf(const Scaled &each)
    {
        if (!each.timings.detail.isEmpty())
            return each.timings.detail;
        if (!each.samples.empty())
            return Text::tr("%1 samples").arg(formatCount(std::ssize(each.samples)));
        return each.whiskers || each.box ? Text::tr("summary only") : Text::tr("one figure");
    }

    /// Shows four digits, unless the value has only three: a padded zero would claim precision.
    QString format(double value) const
    {
        return std::ranges::min({formatExactly(value, m_metric), formatValue(value, m_metric, 4)},
                                {}, &QString::size);
    }

    Mark markOf(const Span &span, double y, std::optional<Row> run) const
    {
        return {
            span.interval.low,
            y,
            span.interval.high,
            y,
            run,
            span.name + ": " +
                Text::tr("%1 to %2").arg(format(span.interval.low), format(span.interval.high))};
    }

    QString describeCentre(const Scaled &each) const
    {
        const Measurement &stated = each.timings.stated;
        return (stated.value ? formatStatistic(stated) : Text::tr("mean")) + ' ' +
               format(each.centre.value_or(0));
    }

    void addSummary(const Scaled &each, double y)
    {
        const Timings &timings = each.timings;
        if (const std::optional<Span> &box = each.box)
            m_plot.series.push_back(
                {Series::Shape::Bars, {}, timings.ink, {markOf(*box, y, timings.run)}});
        if (const std::optional<Span> &span = each.whiskers) {
            m_plot.series.push_back(
                {Series::Shape::Whiskers, {}, timings.ink, {markOf(*span, y, timings.run)}});
            m_plot.outliers.push_back(span->interval.high);
            m_plot.labels.push_back(
                {span->interval.low, y, span->lowName, Qt::LeftEdge, Ink::Muted});
            m_plot.labels.push_back(
                {span->interval.high, y, span->highName, Qt::RightEdge, Ink::Muted});
        }
        if (const std::optional<double> &centre = each.centre) {
            m_plot.series.push_back({Series::Shape::Dots,
                                     {},
                                     timings.ink,
                                     {{*centre, y, NAN, NAN, timings.run, describeCentre(each)}}});
            m_plot.labels.push_back({*centre, y, m_plot.x.format(*centre)});
        }
    }

    std::vector<Mark> binned(const Scaled &each, Interval range, std::size_t most)
    {
        m_plot.outliers.insert(m_plot.outliers.end(),
                               std::ranges::upper_bound(each.sorted, range.high),
                               each.sorted.end());
        return columnsOf(each.sorted, most, range, m_plot.logarithmic, m_plot.x);
    }

    void addSamples(const Scaled &each, double y, Interval range)
    {
        constexpr double half = 0.3;
        Series marks{Series::Shape::Swarm, {}, each.timings.ink};
        if (each.samples.size() < mostDots) {
            for (const double value : each.sorted)
                marks.marks.push_back({value, y, NAN, NAN, each.timings.run, format(value)});
        } else {
            marks.shape = Series::Shape::Columns;
            marks.marks = binned(each, range, each.sorted.size());
            const double tallest = std::max(std::ranges::max(marks.marks, {}, &Mark::y2).y2, 1.0);
            for (Mark &column : marks.marks) {
                column.y = y - half;
                column.y2 = column.y + 2 * half * column.y2 / tallest;
            }
        }
        m_plot.series.push_back(std::move(marks));
        const double centre = each.centre.value_or(0);
        m_plot.series.push_back(
            {Series::Shape::Strokes,
             {},
             each.timings.ink,
             {{centre, y - half, centre, y + half, each.timings.run, describeCentre(each)}}});
        m_plot.labels.push_back({centre, y + half, m_plot.x.format(centre)});
    }

    /// Draws a guide for each run that has no samples to draw.
    void addStatedValues(Qt::Orientation along)
    {
        std::erase_if(m_plot.series, [](const Series &series) { return series.marks.empty(); });
        for (const Scaled &each : m_all) {
            if (each.centre && each.samples.empty())
                m_plot.addGuide(along, *each.centre,
                                each.timings.name + ' ' + formatValue(*each.centre, m_metric),
                                each.timings.ink);
        }
    }

    std::vector<Scaled> m_all;
    Metric m_metric;
    Plot m_plot;
};

} // namespace

Timings Timings::of(const Run &run, const QString &name)
{
    return {name, run.isLocal() ? Ink::Local : Ink::Accent, run.measurement(),
            rawSamplesOrNone(run), run.row()};
}

QStringList sampleViewNames()
{
    return {Text::tr("Dots"), Text::tr("Histogram"), Text::tr("Cumulative"), Text::tr("In order")};
}

bool hasSamples(const std::vector<Timings> &all)
{
    return std::ranges::any_of(all, [](const Timings &timings) { return !timings.ns.empty(); });
}

bool statesSpread(const Measurement &stated)
{
    return whiskersOf(stated) || boxOf(stated);
}

Plot samplePlot(const std::vector<Timings> &all, SampleView view)
{
    Builder builder(all);
    switch (builder.hasSamples() ? view : SampleView::Dots) {
    case SampleView::Histogram: return builder.histograms();
    case SampleView::Cumulative: return builder.cumulative();
    case SampleView::InOrder: return builder.inOrder();
    case SampleView::Dots: break;
    }
    return builder.rows();
}

std::vector<Mark> columnsOf(std::span<const double> sorted, std::size_t most, Interval range,
                            bool logarithmic, const PlotAxis &axis)
{
    const double high =
        range.high > range.low ? range.high : range.low + 1e-3 * std::abs(range.low) + 1e-9;
    const int bins = std::clamp(static_cast<int>(2.5 * std::sqrt(most)), 8, 80);
    const auto edge = [&](int bin) {
        const double part = static_cast<double>(bin) / bins;
        return logarithmic ? range.low * std::pow(high / range.low, part)
                           : std::lerp(range.low, high, part);
    };
    std::vector<Mark> columns;
    auto next = sorted.begin();
    for (int bin = 0; bin < bins; ++bin) {
        const auto end = bin + 1 == bins ? std::upper_bound(next, sorted.end(), high)
                                         : std::lower_bound(next, sorted.end(), edge(bin + 1));
        const auto count = end - std::exchange(next, end);
        columns.push_back(
            {edge(bin), 0, edge(bin + 1), static_cast<double>(count), std::nullopt,
             Text::tr("%1 to %2: %3")
                 .arg(axis.format(edge(bin)), axis.format(edge(bin + 1)), formatCount(count))});
    }
    return columns;
}

} // namespace ks
