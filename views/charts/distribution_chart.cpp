#include "views/charts/distribution_chart.h"

#include "models/present/format.h"
#include "models/text.h"
#include "views/charts/chart_view.h"
#include "views/theme.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QLegendMarker>
#include <QLineSeries>
#include <algorithm>
#include <cmath>

namespace ks {
namespace {

class Painter {
public:
    Painter(QChart *chart, const Distribution &distribution, Interval extent)
        : m_chart(chart), m_data(distribution),
          m_unit(displayUnit(distribution.centre.value_or(extent.high), distribution.metric))
    {
        const double spread = extent.high - extent.low;
        // Never so narrow that a step between ticks would vanish beside the values.
        const double margin =
            std::max({0.06 * spread, (spread > 0 ? 1e-6 : 0.1) * std::abs(extent.high), 1e-12});
        // No time is negative, though a mean less its deviation can be.
        const bool isTime = distribution.metric.nanosecondsPerUnit() && extent.high > 0;
        const double low = isTime ? std::max(extent.low - margin, 0.0) : extent.low - margin;
        QValueAxis *axis = charts::roundAxis({x(low), x(extent.high + margin)},
                                             chart->size().width() < 400 ? 4 : 6);
        axis->setTitleText(m_unit.name.toHtmlEscaped());
        charts::addAxis(chart, axis, Qt::AlignBottom);
    }

    /// Each figure on a labelled row of its own.
    void drawSummary()
    {
        auto *rows = new QCategoryAxis;
        const double count = std::max<double>(1, static_cast<double>(m_data.spans.size()));
        rows->setRange(0, count);
        rows->setGridLineVisible(false);
        rows->setLineVisible(false);
        double top = 0;
        for (auto span = m_data.spans.rbegin(); span != m_data.spans.rend(); ++span)
            rows->append(span->name, ++top);
        charts::addAxis(m_chart, rows, Qt::AlignLeft);
        drawFigures(count, 1);
    }

    void drawHistograms()
    {
        std::int64_t tallest = 1;
        for (const Distribution::Samples &samples : m_data.samples)
            tallest = std::max(tallest, std::ranges::max(samples.histogram.counts));
        const double rowHeight = 0.13 * static_cast<double>(tallest);
        const double top = static_cast<double>(tallest) +
                           rowHeight * (static_cast<double>(m_data.spans.size()) + 0.4);
        QValueAxis *counts = charts::roundAxis({0, top}, 4, 1);
        counts->setTitleText(Text::tr("samples"));
        charts::addAxis(m_chart, counts, Qt::AlignLeft);
        for (const Distribution::Samples &samples : m_data.samples)
            drawHistogram(samples);
        drawFigures(top, rowHeight);
    }

private:
    double x(double value) const { return value / m_unit.size; }

    void drawHistogram(const Distribution::Samples &samples)
    {
        const Histogram &bins = samples.histogram;
        auto *area = new QAreaSeries;
        auto *outline = new QLineSeries(area);
        QList<QPointF> points;
        for (std::size_t bin = 0; bin < bins.counts.size(); ++bin) {
            const double left = x(bins.start + bins.binWidth * static_cast<double>(bin));
            const double right = left + x(bins.binWidth);
            const auto height = static_cast<double>(bins.counts[bin]);
            points << QPointF(left, 0) << QPointF(left, height) << QPointF(right, height)
                   << QPointF(right, 0);
        }
        outline->replace(points);
        area->setUpperSeries(outline);
        area->setName(samples.name.toHtmlEscaped());
        const QColor colour = samples.local ? colours::local : colours::accent;
        area->setPen(QPen(colour, 1));
        area->setBrush(QColor(colour.red(), colour.green(), colour.blue(), 120));
        charts::addSeries(m_chart, area);
    }

    void drawTick(double value, double y, double half, const QColor &colour)
    {
        auto *tick = new QLineSeries;
        *tick << QPointF(x(value), y - half) << QPointF(x(value), y + half);
        tick->setPen(QPen(colour, 1.5));
        charts::addSeries(m_chart, tick);
        m_chart->legend()->markers(tick).first()->setVisible(false);
    }

    void drawBar(const QString &name, Interval interval, double y, double half,
                 const QColor &colour)
    {
        // An area with no width is not drawn at all.
        if (interval.low == interval.high)
            drawTick(interval.low, y, half, colour);
        auto *bar = new QAreaSeries;
        const auto edge = [&](double height) {
            auto *line = new QLineSeries(bar);
            *line << QPointF(x(interval.low), height) << QPointF(x(interval.high), height);
            return line;
        };
        bar->setUpperSeries(edge(y + half));
        bar->setLowerSeries(edge(y - half));
        bar->setName(name);
        bar->setPen(QPen(colour, 1.5));
        bar->setBrush(colour);
        charts::addSeries(m_chart, bar);
        // Without a histogram, the axis names the bars.
        m_chart->legend()->markers(bar).first()->setVisible(!m_data.samples.empty());
    }

    /// The spans from `top` down, a row each, and the centre as a line across them.
    void drawFigures(double top, double rowHeight)
    {
        const bool alone = m_data.samples.empty();
        // The narrower a figure, the stronger its colour.
        constexpr std::array shades = {QColor(0xa6, 0xcb, 0xe3), QColor(0x5b, 0x9f, 0xcb),
                                       colours::accent, QColor(0x00, 0x3f, 0x66)};
        double y = top - rowHeight / 2;
        for (std::size_t i = 0; i < m_data.spans.size(); ++i, y -= rowHeight) {
            const Distribution::Span &span = m_data.spans[i];
            const double half = rowHeight * (alone ? 0.2 : 0.28);
            drawBar(span.name, span.interval, y, half,
                    span.mark ? shades[0] : shades[i % shades.size()]);
            if (span.inner)
                drawBar({}, *span.inner, y, half / 2, shades[1]);
            if (span.mark)
                drawTick(*span.mark, y, 1.4 * half, colourOf(Tone::Normal));
        }
        if (!m_data.centre)
            return;
        auto *centre = new QLineSeries;
        *centre << QPointF(x(*m_data.centre), 0) << QPointF(x(*m_data.centre), top);
        const QString figure =
            m_data.centreName + ' ' + formatExactly(*m_data.centre, m_data.metric);
        centre->setName(
            Text::tr("reported %1").arg(alone ? figure : m_data.centreName).toHtmlEscaped());
        centre->setPen(QPen(colourOf(Tone::Normal), 1.5, Qt::DashLine));
        charts::addSeries(m_chart, centre);
        m_chart->legend()->markers(centre).first()->setShape(QLegend::MarkerShapeFromSeries);
    }

    QChart *m_chart;
    const Distribution &m_data;
    DisplayUnit m_unit;
};

} // namespace

DistributionChart::DistributionChart(QWidget *parent)
    : QWidget(parent), m_view(charts::addChartView(this))
{
    setAccessibleName(tr("Distribution chart"));
}

void DistributionChart::setDistribution(Distribution distribution)
{
    m_distribution = std::move(distribution);
    charts::clear(m_view->chart());
    m_view->chart()->legend()->setVisible(m_distribution.centre || !m_distribution.samples.empty());
    const std::optional<Interval> extent = m_distribution.extent();
    if (!extent || !std::isfinite(4 * (std::abs(extent->low) + std::abs(extent->high))))
        return;
    Painter painter(m_view->chart(), m_distribution, *extent);
    if (m_distribution.samples.empty())
        painter.drawSummary();
    else
        painter.drawHistograms();
}

} // namespace ks
