#include "models/present/plots/sample_plots.h"

#include "models/base/format.h"
#include "models/base/statistics.h"
#include "models/base/text.h"

#include <algorithm>

namespace ks {
namespace {

struct Span {
    QString name;
    Interval interval;
};

std::optional<Interval> withinOneDeviation(const Measurement &stated)
{
    if (!stated.mean || !stated.deviation)
        return std::nullopt;
    // No time is negative, though a mean less its deviation can be.
    const double low = *stated.mean - *stated.deviation;
    return Interval{stated.metric.nanosecondsPerUnit() ? std::max(low, 0.0) : low,
                    *stated.mean + *stated.deviation};
}

/// Returns the stated ranges, from the widest to the narrowest.
std::vector<Span> spansOf(const Measurement &stated)
{
    std::vector<Span> spans;
    if (stated.minimum && stated.maximum)
        spans.push_back({Text::tr("min to max"), {*stated.minimum, *stated.maximum}});
    if (stated.p05 && stated.p95)
        spans.push_back({Text::tr("p05 to p95"), {*stated.p05, *stated.p95}});
    if (const std::optional<Interval> around = withinOneDeviation(stated))
        spans.push_back({Text::tr("mean ± std"), *around});
    if (stated.confidence95)
        spans.push_back(
            {stated.derivedHalfInterval() ? Text::tr("95%, from std") : Text::tr("95% interval"),
             *stated.confidence95});
    return spans;
}

class Builder {
public:
    explicit Builder(const std::vector<Timings> &all) : m_all(all)
    {
        const auto stating =
            std::ranges::find_if(all, [](const Timings &t) { return t.stated.value.has_value(); });
        m_metric = stating == all.end() ? Metric{.unit = "ns"} : stating->stated.metric;
        m_plot.title = Text::tr("Distribution");
        m_plot.x = PlotAxis::ofMetric(m_metric);
    }

    /// Returns the samples in the metric's unit, or none if that is not a unit of time.
    std::vector<double> samplesOf(const Timings &timings) const
    {
        const std::optional<double> scale = m_metric.nanosecondsPerUnit();
        if (!scale)
            return {};
        std::vector<double> values = timings.ns;
        for (double &value : values)
            value /= *scale;
        return values;
    }

    /// Draws one run that has no samples, with each stated figure on a row of its own.
    Plot figures()
    {
        const Timings &only = m_all.front();
        m_plot.y.kind = PlotAxis::Kind::Rows;
        const std::vector<Span> spans = spansOf(only.stated);
        for (std::size_t row = 0; row < spans.size(); ++row)
            addBox(spans[row], m_plot.y.addRow(spans[row].name), 0.22, shadeOf(row), only.run);
        if (spans.empty() && only.stated.value) {
            m_plot.y.rows << toQString(only.stated.valueStatistic());
            m_plot.series.push_back(
                {Series::Shape::Dots,
                 {},
                 only.ink,
                 {{*only.stated.value, 0, NAN, NAN, only.run, statedValue(only)}}});
        }
        addStatedValue(only, true);
        return m_plot;
    }

    Plot boxes()
    {
        m_plot.y.kind = PlotAxis::Kind::Rows;
        for (const Timings &timings : m_all) {
            if (timings.stated.value)
                addStatedRow(timings);
            if (std::vector<double> values = samplesOf(timings); !values.empty())
                addQuartileRow(timings, std::move(values));
        }
        return m_plot;
    }

    Plot histograms()
    {
        m_plot.y = {.kind = PlotAxis::Kind::Whole, .title = Text::tr("samples"), .fromZero = true};
        // All runs share the same bins, or the heights could not be compared.
        std::vector<double> together;
        for (const Timings &timings : m_all)
            std::ranges::copy(samplesOf(timings), std::back_inserter(together));
        const Histogram bins = histogramOf(together);
        double tallest = 1;
        for (const Timings &timings : m_all)
            tallest = std::max(tallest, addHistogram(timings, bins));

        const auto stating = std::ranges::count_if(
            m_all, [](const Timings &t) { return t.stated.value.has_value(); });
        for (const Timings &timings : m_all) {
            if (stating == 1)
                addSpansAbove(timings, tallest);
            if (stating == 1 || timings.ns.empty())
                addStatedValue(timings, true);
        }
        return m_plot;
    }

    Plot cumulative()
    {
        m_plot.y = {
            .kind = PlotAxis::Kind::Share, .title = Text::tr("share of samples"), .fromZero = true};
        for (const Timings &timings : m_all) {
            std::vector<double> values = samplesOf(timings);
            std::ranges::sort(values);
            Series curve{Series::Shape::Line, timings.name, timings.ink};
            const auto count = static_cast<double>(values.size());
            for (std::size_t i = 0; i < values.size(); ++i) {
                for (const std::size_t below : {i, i + 1})
                    curve.marks.push_back(
                        {values[i], static_cast<double>(below) / count, NAN, NAN, timings.run});
            }
            if (values.empty())
                addStatedValue(timings, true);
            else
                m_plot.series.push_back(std::move(curve));
        }
        return m_plot;
    }

    Plot inOrder()
    {
        m_plot.y = std::exchange(m_plot.x, {PlotAxis::Kind::Whole, Text::tr("sample number")});
        for (const Timings &timings : m_all) {
            Series line{Series::Shape::Line, timings.name, timings.ink};
            for (const double value : samplesOf(timings))
                line.marks.push_back(
                    {static_cast<double>(line.marks.size() + 1), value, NAN, NAN, timings.run});
            if (line.marks.size() <= 200)
                line.shape = Series::Shape::DottedLine;
            if (line.marks.empty())
                addStatedValue(timings, false);
            else
                m_plot.series.push_back(std::move(line));
        }
        return m_plot;
    }

private:
    /// The narrower a figure, the stronger its colour.
    static Ink shadeOf(std::size_t index)
    {
        return std::array{Ink::Soft, Ink::Medium, Ink::Accent, Ink::Text}[index];
    }

    /// Shows four digits, unless the value has only three: a padded zero would claim precision.
    QString format(double value) const
    {
        return std::ranges::min({formatExactly(value, m_metric), formatValue(value, m_metric, 4)},
                                {}, &QString::size);
    }

    QString describe(const Span &span) const
    {
        return span.name + ": " +
               Text::tr("%1 to %2").arg(format(span.interval.low), format(span.interval.high));
    }

    QString statedValue(const Timings &timings) const
    {
        return toQString(timings.stated.valueStatistic()) + ' ' +
               formatExactly(timings.stated.value.value_or(0), m_metric);
    }

    void addBox(const Span &span, double y, double half, Ink ink, std::optional<Row> run)
    {
        m_plot.series.push_back(
            {Series::Shape::Boxes,
             {},
             ink,
             {{span.interval.low, y - half, span.interval.high, y + half, run, describe(span)}}});
    }

    void addTick(double x, double y, const QString &note, std::optional<Row> run)
    {
        m_plot.series.push_back(
            {Series::Shape::Strokes, {}, Ink::Text, {{x, y - 0.3, x, y + 0.3, run, note}}});
    }

    /// A dashed line right across the chart, and a mark that keeps it in view.
    void addStatedValue(const Timings &timings, bool upright)
    {
        if (!timings.stated.value)
            return;
        const double value = *timings.stated.value;
        const auto at = [&](double along) {
            return upright ? Mark{value, along} : Mark{along, value};
        };
        const QString name = timings.name + ": " + statedValue(timings);
        const Ink ink = timings.ink == Ink::Accent ? Ink::Text : timings.ink;
        m_plot.series.push_back({Series::Shape::Guide, name, ink, {at(-endless), at(endless)}});
        m_plot.series.push_back({Series::Shape::Line, {}, ink, {at(NAN)}});
    }

    void addStatedRow(const Timings &timings)
    {
        const Measurement &stated = timings.stated;
        const double y = m_plot.y.addRow(timings.name);
        if (stated.minimum && stated.maximum)
            addBox({Text::tr("min to max"), {*stated.minimum, *stated.maximum}}, y, 0.04,
                   timings.ink, timings.run);
        if (const std::optional<Interval> around = withinOneDeviation(stated))
            addBox({Text::tr("mean ± std"), *around}, y, 0.2, timings.ink, timings.run);
        addTick(stated.value.value_or(0), y, statedValue(timings), timings.run);
    }

    /// Tukey's box: quartiles, whiskers to 1.5 times their distance, and dots beyond.
    void addQuartileRow(const Timings &timings, std::vector<double> values)
    {
        std::ranges::sort(values);
        const double y = m_plot.y.addRow(Text::tr("%1, quartiles").arg(timings.name));
        const Interval box{quantile(values, 0.25), quantile(values, 0.75)};
        const double reach = 1.5 * (box.high - box.low);
        const Interval whiskers{*std::ranges::lower_bound(values, box.low - reach),
                                *(std::ranges::upper_bound(values, box.high + reach) - 1)};
        addBox({Text::tr("whiskers"), whiskers}, y, 0.04, timings.ink, timings.run);
        addBox({Text::tr("quartiles"), box}, y, 0.2, timings.ink, timings.run);
        const double median = quantile(values, 0.5);
        addTick(median, y, "median " + format(median), timings.run);
        Series outliers{Series::Shape::Dots, {}, timings.ink};
        for (const double value : values) {
            if (value < whiskers.low || value > whiskers.high)
                outliers.marks.push_back({value, y, NAN, NAN, timings.run, format(value)});
        }
        m_plot.series.push_back(std::move(outliers));
    }

    /// Gives the height of the tallest bin.
    double addHistogram(const Timings &timings, const Histogram &bins)
    {
        const std::vector<double> values = samplesOf(timings);
        if (values.empty())
            return 0;
        std::vector<std::int64_t> counts(bins.counts.size());
        for (const double value : values)
            ++counts[bins.binOf(value)];
        Series columns{Series::Shape::Columns, timings.name, timings.ink};
        for (std::size_t bin = 0; bin < counts.size(); ++bin) {
            const auto edge = [&](std::size_t i) {
                return bins.start + bins.binWidth * static_cast<double>(i);
            };
            const Span span{Text::tr("Samples: %1").arg(formatCount(counts[bin])),
                            {edge(bin), edge(bin + 1)}};
            if (counts[bin] > 0)
                columns.marks.push_back({edge(bin), 0, edge(bin + 1),
                                         static_cast<double>(counts[bin]), timings.run,
                                         describe(span)});
        }
        m_plot.series.push_back(std::move(columns));
        return static_cast<double>(std::ranges::max(counts));
    }

    void addSpansAbove(const Timings &timings, double tallest)
    {
        const std::vector<Span> spans = spansOf(timings.stated);
        for (std::size_t i = 0; i < spans.size(); ++i) {
            const double y = tallest * (1 + 0.13 * static_cast<double>(spans.size() - i));
            addBox(spans[i], y, 0.04 * tallest, shadeOf(i), timings.run);
            m_plot.series.back().name = spans[i].name;
        }
    }

    const std::vector<Timings> &m_all;
    Metric m_metric;
    Plot m_plot;
};

} // namespace

QStringList sampleViewNames()
{
    return {Text::tr("Histogram"), Text::tr("Cumulative"), Text::tr("Box plot"),
            Text::tr("In order")};
}

bool hasSamples(const std::vector<Timings> &all)
{
    return std::ranges::any_of(all, [](const Timings &timings) { return !timings.ns.empty(); });
}

bool statesSpread(const Measurement &stated)
{
    return !spansOf(stated).empty();
}

Plot samplePlot(const std::vector<Timings> &all, SampleView view)
{
    Builder builder(all);
    if (std::ranges::all_of(all, [&](const Timings &t) { return builder.samplesOf(t).empty(); }))
        return all.size() == 1 ? builder.figures() : builder.boxes();
    switch (view) {
    case SampleView::Histogram: return builder.histograms();
    case SampleView::Cumulative: return builder.cumulative();
    case SampleView::InOrder: return builder.inOrder();
    case SampleView::Box: break;
    }
    return builder.boxes();
}

} // namespace ks
