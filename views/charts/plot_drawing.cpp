#include "views/charts/plot_drawing.h"

#include "views/charts/dot_cloud.h"
#include "views/charts/lettering.h"
#include "views/charts/swarm.h"

#include <QAreaSeries>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QSet>
#include <QValueAxis>
#include <algorithm>
#include <cmath>

namespace ks {
namespace {

using Shape = Series::Shape;
using Points = QList<QPointF>;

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

/// Leaves out the dots that are out of view, or that others would hide.
Points thinnedDots(Points points, QSizeF pixels)
{
    const double cell = points.size() > 2000 ? 4 : 1;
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
    Drawing(QChart *chart, Plot &plot, const Viewport &viewport, const Colours &colours,
            const QFont &font)
        : m_chart(chart), m_plot(plot), m_viewport(viewport), m_colours(colours),
          m_lettering(new Lettering(plot, viewport, colours, font, chart->size())),
          m_area(m_lettering->area()),
          m_rowHeight(m_area.height() /
                      static_cast<double>(std::max<qsizetype>(plot.y.rows.size(), 1)))
    {
        m_lettering->setParentItem(chart);
    }

    void draw()
    {
        m_chart->setPlotArea(m_area);
        addAxesAndGrid();
        std::size_t dots = 0;
        for (const Series &series : m_plot.series)
            dots += series.shape == Shape::Dots || series.shape == Shape::DottedLine
                        ? series.marks.size()
                        : 0;
        m_dotSize = dots > 60 ? 5 : dots > 12 ? 6.5 : 9;
        for (Series &series : m_plot.series)
            addSeries(series);
        markSelected();
        m_lettering->write();
    }

private:
    /// The axes only place the series. Qt's own grid would add a line at each end of them.
    void addAxesAndGrid()
    {
        for (const Qt::Alignment side : {Qt::AlignBottom, Qt::AlignLeft}) {
            auto *axis = new QValueAxis;
            axis->setRange(0, 1);
            axis->hide();
            m_chart->addAxis(axis, side);
        }
        // One direction is enough: that of the values.
        const bool hasRows = m_plot.y.kind == PlotAxis::Kind::Rows;
        QPainterPath lines;
        for (const Scale::Tick &tick :
             m_lettering->ticks(hasRows ? Qt::Horizontal : Qt::Vertical)) {
            lines.addRect(
                hasRows ? QRectF(std::floor(m_area.left() + tick.position * m_area.width()),
                                 m_area.top(), 1, m_area.height())
                        : QRectF(m_area.left(),
                                 std::floor(m_area.bottom() - tick.position * m_area.height()),
                                 m_area.width(), 1));
        }
        auto *grid = new QGraphicsPathItem(lines, m_chart);
        grid->setPen(Qt::NoPen);
        grid->setBrush(translucent(m_colours.line, 170));
    }

    static QColor translucent(QColor colour, int alpha)
    {
        colour.setAlpha(alpha);
        return colour;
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

    void add(QAbstractSeries *drawn)
    {
        m_chart->addSeries(drawn);
        for (QAbstractAxis *axis : m_chart->axes())
            drawn->attachAxis(axis);
    }

    void addLine(const Points &points, const QPen &pen)
    {
        auto *line = new QLineSeries;
        line->replace(points);
        line->setPen(pen);
        add(line);
    }

    Points inPixels(Points positions) const
    {
        for (QPointF &point : positions)
            point = {m_area.left() + m_area.width() * point.x(),
                     m_area.bottom() - m_area.height() * point.y()};
        return positions;
    }

    void addCurve(const Points &points, const QPen &pen)
    {
        const Points thinned = thinnedLine(points, m_area.width());
        m_lettering->avoidLine(inPixels(thinned));
        addLine(thinned, pen);
    }

    void addDots(Points positions, const QColor &colour, double size, Ink ink = Ink::Accent)
    {
        positions = inPixels(thinnedDots(std::move(positions), m_area.size()));
        const auto shape = static_cast<std::size_t>(std::max(ink, Ink::Series)) -
                           static_cast<std::size_t>(Ink::Series);
        m_lettering->avoidDots(positions);
        new DotCloud(m_chart, positions, DotCloud::dotOf(shape, size), colour);
    }

    void addSwarm(Series &series, const QColor &colour)
    {
        std::vector<double> places;
        places.reserve(series.marks.size());
        for (const Mark &mark : series.marks)
            places.push_back(m_viewport.x.positionOf(mark.x) * m_area.width());
        // A row with a name leaves room for the label above it.
        const auto [size, offsets] =
            Swarm::of(places, (m_plot.y.rows.first().isEmpty() ? 0.4 : 0.28) * m_rowHeight);
        Points points;
        for (std::size_t i = 0; i < offsets.size(); ++i) {
            Mark &mark = series.marks[i];
            mark.y = std::round(mark.y) + offsets[i] / m_rowHeight;
            points << at(mark.x, mark.y);
        }
        addDots(points, translucent(colour, series.ink == Ink::Medium ? 225 : 160), size);
    }

    void addArea(const Points &upper, double base, const QColor &colour)
    {
        auto *area = new QAreaSeries;
        area->setUpperSeries(new QLineSeries(area));
        area->setLowerSeries(new QLineSeries(area));
        area->upperSeries()->replace(upper);
        area->lowerSeries()->replace(Points{{upper.first().x(), base}, {upper.last().x(), base}});
        area->setPen(QPen(Qt::transparent));
        area->setBrush(colour);
        add(area);
    }

    void addBox(QPointF from, QPointF to, const QColor &colour)
    {
        // An area with no width is not drawn at all.
        const double right = std::max(to.x(), from.x() + 2 / m_area.width());
        addArea({{from.x(), to.y()}, {right, to.y()}}, from.y(), colour);
    }

    void addColumns(const Series &series, const QColor &colour)
    {
        const double base = confined(at(0, series.marks.front().y)).y();
        Points outline;
        for (const Mark &mark : series.marks) {
            QPointF left = confined(at(mark.x, mark.y2)), right = confined(at(mark.x2, mark.y2));
            // Columns that are wide enough stand a little apart.
            if ((right.x() - left.x()) * m_area.width() > 5)
                right.rx() -= 1 / m_area.width();
            if (!outline.isEmpty() && outline.last().x() == left.x())
                outline.removeLast();
            else
                outline << QPointF(left.x(), base);
            outline << left << right << QPointF(right.x(), base);
        }
        addArea(thinnedLine(outline, 4 * m_area.width()), base,
                translucent(colour, series.name.isEmpty() ? 215 : 140));
    }

    /// Draws one mark that has two ends.
    void addSpan(const Mark &mark, Shape shape, const QColor &colour)
    {
        const QPointF from = confined(at(mark.x, mark.y)), to = confined(at(mark.x2, mark.y2));
        const QPointF half(0, std::min(0.27 * m_rowHeight, 8.0) / m_area.height());
        const QPointF tick = 0.7 * half;
        switch (shape) {
        case Shape::Band: addBox(from, to, translucent(colour, 22)); break;
        case Shape::Bars:
            addBox(from - half, to + half, translucent(colour, m_plot.x.fromZero ? 255 : 90));
            break;
        case Shape::Whiskers:
            addLine({from - tick, from + tick, from, to, to - tick, to + tick}, QPen(colour, 1.4));
            break;
        default: addLine({from, to}, QPen(colour, 2));
        }
    }

    void addSeries(Series &series)
    {
        if (series.marks.empty())
            return;
        const QColor colour = colourOf(series.ink, m_colours);
        Points points;
        for (const Mark &mark : series.marks)
            points << at(mark.x, mark.y);
        switch (series.shape) {
        case Shape::Swarm: addSwarm(series, colour); break;
        case Shape::Line: addCurve(points, QPen(colour, points.size() > 80 ? 1.3 : 1.8)); break;
        case Shape::DottedLine: addCurve(points, QPen(colour, 1.5)); [[fallthrough]];
        case Shape::Dots:
            // A few marks among many, such as the changes of a history, stand out by their size.
            addDots(
                points, translucent(colour, series.ink == Ink::Medium && m_dotSize < 6 ? 170 : 255),
                series.ink == Ink::Medium || series.marks.size() > 25 ? m_dotSize
                                                                      : std::max(m_dotSize, 7.0),
                series.ink);
            break;
        case Shape::Guide: {
            QPen pen(colour, 1.1);
            pen.setDashPattern({2, 3});
            addLine({confined(points.first()), confined(points.last())}, pen);
            break;
        }
        case Shape::Columns: addColumns(series, colour); break;
        default:
            for (const Mark &mark : series.marks)
                addSpan(mark, series.shape, colour);
        }
    }

    /// Draws the selected run's dot larger, unless the run is a whole row or curve.
    void markSelected()
    {
        Points points;
        Ink ink = Ink::Accent;
        for (const Series &series : m_plot.series) {
            for (const Mark &mark : series.marks) {
                if (!mark.run || mark.run != m_plot.selected ||
                    (!std::isnan(mark.x2) && series.shape != Shape::Columns))
                    continue;
                points << (series.shape == Shape::Columns ? at((mark.x + mark.x2) / 2, mark.y2)
                                                          : at(mark.x, mark.y));
                ink = series.ink == Ink::Medium ? Ink::Accent : series.ink;
            }
        }
        if (points.size() != 1 && (points.size() != 2 || points[0] != points[1]))
            return;
        addDots(points, m_colours.base, 14);
        addDots(points, colourOf(ink, m_colours), 11);
    }

    QChart *m_chart;
    Plot &m_plot;
    const Viewport &m_viewport;
    const Colours &m_colours;
    Lettering *m_lettering;
    QRectF m_area;
    double m_rowHeight;
    double m_dotSize = 0;
};

} // namespace

void drawPlot(QChart *chart, Plot &plot, const Viewport &viewport, const Colours &colours,
              const QFont &font)
{
    chart->removeAllSeries();
    for (QGraphicsItem *item : chart->childItems()) {
        if (dynamic_cast<DotCloud *>(item) || dynamic_cast<Lettering *>(item) ||
            dynamic_cast<QGraphicsPathItem *>(item))
            delete item;
    }
    for (QAbstractAxis *axis : chart->axes()) {
        chart->removeAxis(axis);
        delete axis;
    }
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setMargins({});
    chart->setBackgroundVisible(false);
    chart->legend()->hide();
    if (!plot.isEmpty())
        Drawing(chart, plot, viewport, colours, font).draw();
    chart->layout()->activate();
}

} // namespace ks
