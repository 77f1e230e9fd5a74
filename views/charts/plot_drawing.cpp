#include "views/charts/plot_drawing.h"

#include "views/charts/dot_cloud.h"
#include "views/style/shortening.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QFontMetrics>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScatterSeries>
#include <QSet>

namespace ks {
namespace {

using Shape = Series::Shape;
using Points = QList<QPointF>;

/// This margin makes room for the last label, which Qt Charts lets hang over the edge.
constexpr int rightMargin = 26;

/// Keeps the first, lowest, highest and last point in each column of pixels, which looks the same.
Points thinnedLine(const Points &points, double pixels)
{
    const auto columnOf = [&](QPointF point) {
        return std::floor(std::clamp(point.x() * pixels, -1.0, pixels + 1));
    };
    Points kept;
    for (auto first = points.begin(); first != points.end();) {
        const auto end = std::find_if(first, points.end(), [&](QPointF point) {
            return columnOf(point) != columnOf(*first);
        });
        const auto [low, high] = std::ranges::minmax_element(first, end, {}, &QPointF::y);
        for (const auto each : {first, std::min(low, high), std::max(low, high), end - 1}) {
            if (kept.isEmpty() || kept.last() != *each)
                kept << *each;
        }
        first = end;
    }
    return kept;
}

/// A scatter series makes an item of every point, so those that would be hidden are left out.
Points thinnedDots(Points points, QSizeF pixels)
{
    const double cell = points.size() > 2000 ? 5 : 2;
    QSet<std::pair<int, int>> taken;
    points.removeIf([&](QPointF point) {
        if (!QRectF(0, 0, 1, 1).contains(point))
            return true;
        const qsizetype before = taken.size();
        taken.insert({static_cast<int>(point.x() * pixels.width() / cell),
                      static_cast<int>(point.y() * pixels.height() / cell)});
        return taken.size() == before;
    });
    return points;
}

class Drawing {
public:
    Drawing(QChart *chart, const Plot &plot, const Viewport &viewport, const Colours &colours,
            const QFont &font)
        : m_chart(chart), m_plot(plot), m_viewport(viewport), m_colours(colours), m_font(font),
          m_metrics(font), m_size(chart->size())
    {
    }

    void draw()
    {
        placeLegend();
        const int line = m_metrics.height();
        addAxis(m_plot.x, m_viewport.x, Qt::AlignBottom,
                (m_size.width() - m_legendWidth) / (7.5 * line));
        addAxis(m_plot.y, m_viewport.y, Qt::AlignLeft, m_size.height() / (3 * line));
        std::size_t dots = 0;
        for (const Series &series : m_plot.series)
            dots += series.shape == Shape::Dots || series.shape == Shape::DottedLine
                        ? series.marks.size()
                        : 0;
        m_crowded = dots > 150;
        for (const Series &series : m_plot.series)
            addSeries(series);
        ringSelected();
    }

private:
    /// Puts the legend above the plot if the names fit on one line, and otherwise beside it.
    void placeLegend()
    {
        int width = 0;
        int widest = 0;
        for (const Series &series : m_plot.series) {
            const int own = series.name.isEmpty()
                                ? 0
                                : m_metrics.horizontalAdvance(series.name) + 3 * m_metrics.height();
            width += own;
            widest = std::max(widest, own);
        }
        const bool beside = width > m_size.width() - 30;
        m_legendWidth = beside ? std::min<double>(widest, 0.3 * m_size.width()) : 0;
        QLegend *legend = m_chart->legend();
        legend->setVisible(width > 0);
        legend->setAlignment(beside ? Qt::AlignRight : Qt::AlignTop);
        legend->setFont(m_font);
        legend->setLabelColor(m_colours.of(Tone::Normal));
        legend->layout()->setContentsMargins(0, 0, 0, 0);
    }

    void addAxis(const PlotAxis &axis, const Scale &scale, Qt::Alignment side, double ticks)
    {
        const bool rows = axis.kind == PlotAxis::Kind::Rows;
        auto *drawn = new QCategoryAxis;
        drawn->setStartValue(-1);
        drawn->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        for (const Scale::Tick &tick : scale.ticks(axis, std::max(static_cast<int>(ticks), 3))) {
            // An axis gets two fifths of the chart at most, and clips what is longer.
            const QString label = elided(tick.label, m_metrics, Qt::ElideMiddle,
                                         static_cast<int>(0.4 * m_size.width()) - 24);
            const double roomAfter = (1 - tick.position) * 0.8 * m_size.width() + rightMargin;
            if (side == Qt::AlignBottom && m_metrics.horizontalAdvance(label) > 2 * roomAfter - 8)
                continue;
            // Qt Charts drops a repeated label, so an HTML comment makes each one unique.
            drawn->append(label.toHtmlEscaped() + QString("<!--%1-->").arg(drawn->count()),
                          tick.position);
        }
        // With no label at all, the axis would put its title in the corner.
        if (drawn->count() == 0)
            drawn->append("&nbsp;", 0);
        drawn->setRange(0, 1);
        drawn->setTitleText(axis.title.toHtmlEscaped());
        drawn->setLabelsFont(m_font);
        drawn->setTitleFont(m_font);
        drawn->setLabelsColor(m_colours.of(Tone::Quiet));
        drawn->setTitleBrush(m_colours.of(Tone::Quiet));
        drawn->setLinePenColor(m_colours.line);
        drawn->setGridLineColor(translucent(m_colours.line, 150));
        drawn->setGridLineVisible(!rows);
        drawn->setLineVisible(!rows);
        drawn->setTruncateLabels(false);
        m_chart->addAxis(drawn, side);
    }

    static QColor translucent(QColor colour, int alpha)
    {
        colour.setAlpha(alpha);
        return colour;
    }

    QColor colourOf(Ink ink) const
    {
        const std::array named = {
            m_colours.accent,           m_colours.soft,  m_colours.medium,   m_colours.muted,
            m_colours.of(Tone::Normal), m_colours.local, m_colours.series[5]};
        const auto index = static_cast<std::size_t>(ink);
        return index < named.size() ? named[index] : m_colours.series[index - named.size()];
    }

    QPointF at(double x, double y) const
    {
        return {m_viewport.x.positionOf(x), m_viewport.y.positionOf(y)};
    }

    /// Clamps a point to just outside the plot. Vertical and horizontal edges stay in place.
    static QPointF confined(QPointF point)
    {
        return {std::clamp(point.x(), -0.01, 1.01), std::clamp(point.y(), -0.01, 1.01)};
    }

    void add(QAbstractSeries *drawn, const QString &name)
    {
        const int room = m_legendWidth > 0
                             ? static_cast<int>(m_legendWidth) - 2 * m_metrics.height()
                             : static_cast<int>(m_size.width());
        drawn->setName(elided(name, m_metrics, Qt::ElideMiddle, room).toHtmlEscaped());
        m_chart->addSeries(drawn);
        for (QAbstractAxis *axis : m_chart->axes())
            drawn->attachAxis(axis);
        QLegendMarker *marker = m_chart->legend()->markers(drawn).first();
        marker->setVisible(!name.isEmpty());
        if (drawn->type() != QAbstractSeries::SeriesTypeArea)
            marker->setShape(QLegend::MarkerShapeFromSeries);
    }

    void addLine(const Points &points, const QPen &pen, const QString &name)
    {
        auto *line = new QLineSeries;
        line->replace(points);
        line->setPen(pen);
        add(line, name);
    }

    void addDots(const Points &points, const Series &series)
    {
        // Shapes tell series apart where colours cannot.
        static constexpr std::array shapes = {
            QScatterSeries::MarkerShapeCircle, QScatterSeries::MarkerShapeRectangle,
            QScatterSeries::MarkerShapeTriangle, QScatterSeries::MarkerShapeRotatedRectangle};
        const int index = std::max(static_cast<int>(series.ink) - static_cast<int>(Ink::Series), 0);
        auto *dots = new QScatterSeries;

        dots->setMarkerShape(shapes[index % shapes.size()]);
        dots->setMarkerSize((m_crowded ? 6 : 8) - (index % shapes.size() == 1 ? 1 : 0));
        dots->setPen(QPen(Qt::transparent));
        dots->setBrush(translucent(colourOf(series.ink), m_crowded ? 190 : 255));
        if (const Points visible = thinnedDots(points, m_size); visible.size() > 300)
            new DotCloud(m_chart, visible, *dots);
        else
            dots->replace(visible);
        add(dots, series.name);
    }

    void addArea(const Points &upper, double base, const QColor &colour, const QString &name)
    {
        auto *area = new QAreaSeries;
        area->setUpperSeries(new QLineSeries(area));
        area->setLowerSeries(new QLineSeries(area));
        area->upperSeries()->replace(upper);
        area->lowerSeries()->replace(Points{{upper.first().x(), base}, {upper.last().x(), base}});
        area->setPen(QPen(Qt::transparent));
        area->setBrush(colour);
        add(area, name);
    }

    void addColumns(const Series &series)
    {
        const double base = confined(at(0, series.marks.front().y)).y();
        Points outline;
        for (const Mark &mark : series.marks) {
            const QPointF left = confined(at(mark.x, mark.y2));
            const QPointF right = confined(at(mark.x2, mark.y2));
            if (!outline.isEmpty() && outline.last().x() == left.x())
                outline.removeLast();
            else
                outline << QPointF(left.x(), base);
            outline << left << right << QPointF(right.x(), base);
        }
        addArea(thinnedLine(outline, 2 * m_size.width()), base,
                translucent(colourOf(series.ink), series.name.isEmpty() ? 255 : 150), series.name);
    }

    void addSeries(const Series &series)
    {
        if (series.marks.empty())
            return;
        const QColor colour = colourOf(series.ink);
        Points points;
        for (const Mark &mark : series.marks)
            points << at(mark.x, mark.y);
        switch (series.shape) {
        case Shape::Dots: addDots(points, series); break;
        case Shape::Line:
            addLine(thinnedLine(points, m_size.width()), QPen(colour, 1.8), series.name);
            break;
        case Shape::DottedLine:
            addLine(thinnedLine(points, m_size.width()), QPen(colour, 1.3), {});
            addDots(points, series);
            break;
        case Shape::Guide:
            addLine({confined(points.first()), confined(points.last())},
                    QPen(colour, 1.3, Qt::DashLine), series.name);
            break;
        case Shape::Columns: addColumns(series); break;
        case Shape::Strokes:
        case Shape::Boxes:
            for (const Mark &mark : series.marks) {
                const QPointF from = confined(at(mark.x, mark.y));
                const QPointF to = confined(at(mark.x2, mark.y2));
                // An area with no width is not drawn at all.
                const double right = std::max(to.x(), from.x() + 2 / m_size.width());
                // Each mark becomes a Qt series, and the legend needs to name only the first.
                const QString name = &mark == series.marks.data() ? series.name : QString();
                if (series.shape == Shape::Strokes)
                    addLine({from, to}, QPen(colour, 2), name);
                else
                    addArea({{from.x(), to.y()}, {right, to.y()}}, from.y(),
                            fillOfBoxes(series, colour), name);
            }
        }
    }

    /// Dots are drawn under all boxes, so boxes that serve as their background are translucent.
    QColor fillOfBoxes(const Series &boxes, QColor colour) const
    {
        if (boxes.ink == Ink::Soft &&
            std::ranges::count(m_plot.series, Shape::Dots, &Series::shape) > 0)
            colour.setAlphaF(0.4F * colour.alphaF());
        return colour;
    }

    void ringSelected()
    {
        Points points;
        for (const Series &series : m_plot.series) {
            for (const Mark &mark : series.marks) {
                if (mark.run && mark.run == m_plot.selected && series.shape != Shape::Strokes)
                    points << (series.shape == Shape::Columns ? at((mark.x + mark.x2) / 2, mark.y2)
                                                              : at(mark.x, mark.y));
            }
        }
        // A run that is a whole row or curve needs no ring, as its name is beside it.
        if (points.size() != 1 || m_plot.y.kind == PlotAxis::Kind::Rows)
            return;
        auto *ring = new QScatterSeries;
        ring->replace(thinnedDots(points, m_size));
        ring->setMarkerSize(15);
        ring->setPen(QPen(m_colours.of(Tone::Normal), 1.8));
        ring->setBrush(Qt::transparent);
        add(ring, {});
    }

    QChart *m_chart;
    const Plot &m_plot;
    const Viewport &m_viewport;
    const Colours &m_colours;
    QFont m_font;
    QFontMetrics m_metrics;
    QSizeF m_size;
    double m_legendWidth = 0;
    bool m_crowded = false;
};

} // namespace

void drawPlot(QChart *chart, const Plot &plot, const Viewport &viewport, const Colours &colours,
              const QFont &font)
{
    chart->removeAllSeries();
    DotCloud::removeFrom(chart);
    for (QAbstractAxis *axis : chart->axes()) {
        chart->removeAxis(axis);
        delete axis;
    }
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setMargins({6, 8, rightMargin, 2});
    chart->setBackgroundRoundness(0);
    chart->setBackgroundPen(Qt::NoPen);
    chart->setBackgroundBrush(colours.base);
    if (plot.isEmpty())
        chart->legend()->hide();
    else
        Drawing(chart, plot, viewport, colours, font).draw();
    chart->layout()->activate();
}

} // namespace ks
