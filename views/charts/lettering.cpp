#include "views/charts/lettering.h"

#include "models/base/format.h"
#include "models/base/printable.h"
#include "views/charts/dot_cloud.h"
#include "views/style/shortening.h"

#include <QPainter>
#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace ks {
namespace {

constexpr double spacing = 8;

QFont boldOf(QFont font)
{
    font.setWeight(QFont::DemiBold);
    return font;
}

QRectF alignedAt(QSizeF size, QPointF anchor, Qt::Alignment alignment)
{
    const double across = alignment.testFlag(Qt::AlignLeft)    ? 0
                          : alignment.testFlag(Qt::AlignRight) ? 1
                                                               : 0.5;
    const double down = alignment.testFlag(Qt::AlignTop)      ? 0
                        : alignment.testFlag(Qt::AlignBottom) ? 1
                                                              : 0.5;
    return {anchor - QPointF(across * size.width(), down * size.height()), size};
}

/// Returns about as many ticks as fit, but enough to show the scale.
std::vector<Scale::Tick> ticksOf(const Scale &scale, const PlotAxis &axis, double fitting)
{
    const int first = std::max(static_cast<int>(fitting), 3);
    std::vector<Scale::Tick> ticks;
    for (int count = first; count < first + 6 && ticks.size() < (fitting < 3 ? 2 : 3); ++count)
        ticks = scale.ticks(axis, count);
    return ticks;
}

bool isLine(const Series *series)
{
    return series->shape == Series::Shape::Line || series->shape == Series::Shape::DottedLine;
}

} // namespace

QColor colourOf(Ink ink, const Colours &colours)
{
    const std::array named = {colours.accent,           colours.medium, colours.of(Tone::Quiet),
                              colours.of(Tone::Normal), colours.local,  colours.of(Tone::Bad),
                              colours.of(Tone::Good)};
    const auto index = static_cast<std::size_t>(ink);
    return index < named.size() ? named[index] : colours.series[index - named.size()];
}

Lettering::Lettering(const Plot &plot, const Viewport &viewport, const Colours &colours,
                     const QFont &font, QSizeF size)
    : m_plot(plot), m_viewport(viewport), m_colours(colours), m_font(font), m_bold(boldOf(font)),
      m_metrics(font), m_boldMetrics(m_bold), m_line(m_metrics.height()), m_size(size)
{
    setZValue(10);
    const std::vector<const Series *> named = namedSeries();
    double widestName = 0;
    for (const Series *series : named)
        widestName = std::max(widestName, widthOf(series->name, true));
    m_namesAtLines = std::ranges::all_of(named, isLine) && widestName < 0.22 * size.width() &&
                     static_cast<double>(named.size()) * m_line < 0.7 * size.height();

    // The title of the upright axis and the legend share the first line.
    double top = 4;
    if (plot.y.needsTitle()) {
        add(plot.y.title, {}, Qt::AlignLeft | Qt::AlignTop, colours.of(Tone::Quiet));
        top = m_line + 8;
    }
    if (!m_namesAtLines)
        top = writeLegend(plot.y.needsTitle() ? widthOf(plot.y.title, false) + 2 * spacing : 0) + 6;
    m_ceiling = top - 4.5;
    // A label above the highest point, or below the lowest, needs a line of its own.
    const bool hasRows = plot.y.kind == PlotAxis::Kind::Rows;
    const auto hasLabelPast = [&](Qt::Edge side, double end) {
        return !hasRows && std::ranges::any_of(plot.labels, [&](const PlotLabel &label) {
            return label.side == side && std::abs(viewport.y.positionOf(label.y) - end) < 0.15;
        });
    };
    if (hasLabelPast(Qt::TopEdge, 1))
        top += 0.7 * m_line;
    m_base = size.height() - (plot.x.needsTitle() ? 2 : 1) * m_line - 6;
    const double bottom = m_base - (hasLabelPast(Qt::BottomEdge, 0) ? m_line + 4 : 0);
    if (!hasRows)
        m_up = ticksOf(viewport.y, plot.y, (bottom - top) / (2.4 * m_line));
    double left = 0;
    for (const Scale::Tick &tick : m_up)
        left = std::max(left, widthOf(tick.label, false) + spacing);
    for (const QString &row : plot.y.rows) {
        if (!row.isEmpty())
            left = std::max({left, widthOf(row.section('\n', 0, 0), true) + 2 * spacing,
                             widthOf(row.section('\n', 1), false) + 2 * spacing});
    }
    // The label of a crowd's leader needs room before the crowd.
    for (const PlotLabel &label : plot.labels) {
        if (label.side == Qt::LeftEdge && plot.y.rows == QStringList(QString()))
            left = std::max(widthOf(label.text.section('\n', 0, 0), true),
                            widthOf(label.text.section('\n', 1), false)) +
                   2 * spacing - std::max(viewport.x.positionOf(label.x), 0.0) * 0.6 * size.width();
    }
    double right = m_namesAtLines && !named.empty() ? widestName + spacing : spacing;
    // A bar's figure stands past its end.
    for (const PlotLabel &label : plot.labels) {
        if (hasRows && plot.x.fromZero)
            right = std::max(right, widthOf(label.text, true));
    }
    m_area = QRectF(QPointF(std::clamp(left, 0.0, 0.34 * size.width()), top),
                    QPointF(size.width() - right, bottom));
    m_area.setSize(m_area.size().expandedTo({10, 10}));
    m_across = ticksOf(viewport.x, plot.x,
                       m_area.width() / ((plot.x.kind == PlotAxis::Kind::Date ? 7 : 5.5) * m_line));
}

std::vector<const Series *> Lettering::namedSeries() const
{
    std::vector<const Series *> named;
    for (const Series &series : m_plot.series) {
        if (!series.name.isEmpty() && !series.marks.empty() &&
            series.shape != Series::Shape::Guide && series.shape != Series::Shape::Band)
            named.push_back(&series);
    }
    return named;
}

double Lettering::widthOf(const QString &text, bool isBold) const
{
    return std::ceil((isBold ? m_boldMetrics : m_metrics).horizontalAdvance(text.left(200)));
}

QPointF Lettering::pointAt(double x, double y) const
{
    return {m_area.left() + m_area.width() * m_viewport.x.positionOf(x),
            m_area.bottom() - m_area.height() * m_viewport.y.positionOf(y)};
}

QColor Lettering::textColourOf(Ink ink) const
{
    // The colour of other marks is too pale to read.
    if (ink == Ink::Medium)
        return m_colours.of(Tone::Normal);
    return ink == Ink::Local ? m_colours.of(Tone::Mine) : colourOf(ink, m_colours);
}

void Lettering::add(const QString &text, QPointF anchor, Qt::Alignment alignment,
                    const QColor &colour, bool isBold, double most)
{
    const QString shown = elided(printable(text.left(200)), QFontMetrics(isBold ? m_bold : m_font),
                                 Qt::ElideMiddle, static_cast<int>(most));
    m_pieces.push_back(
        {alignedAt({widthOf(shown, isBold), m_line}, anchor, alignment), shown, colour, isBold});
}

double Lettering::writeLegend(double indent)
{
    QPointF next(indent, 0);
    for (const Series *series : namedSeries()) {
        const double width =
            std::min(widthOf(series->name, false),
                     m_size.width() / (namedSeries().size() > 2 ? 2 : 1) - 3 * spacing);
        if (next.x() + width + 2 * spacing > m_size.width())
            next = {0, next.y() + m_line};
        const auto shape = static_cast<std::size_t>(std::max(series->ink, Ink::Series)) -
                           static_cast<std::size_t>(Ink::Series);
        m_swatches.emplace_back(DotCloud::dotOf(shape, 8).translated(next + QPointF(4, m_line / 2)),
                                colourOf(series->ink, m_colours));
        add(series->name, next + QPointF(12, 0), Qt::AlignLeft | Qt::AlignTop,
            m_colours.of(Tone::Quiet), false, width + 1);
        next.rx() += width + 3 * spacing;
    }
    return next.y() + m_line + 2;
}

void Lettering::avoidDots(const QList<QPointF> &dots)
{
    for (const QPointF dot : dots)
        m_obstacles.push_back({alignedAt({1, 1}, dot, Qt::AlignCenter)});
}

void Lettering::avoidLine(const QList<QPointF> &points)
{
    // A line through a label is harder on the reader than a few hidden dots.
    constexpr int cost = 5;
    for (qsizetype i = 1; i < points.size(); ++i)
        m_obstacles.push_back(
            {QRectF(points[i - 1], points[i]).normalized().adjusted(-0.5, -0.5, 0.5, 0.5), cost});
}

void Lettering::write()
{
    writeAxes();
    writeRowNames();
    if (m_namesAtLines)
        writeLineNames();
    writeOutliers();
    writeGuideNames();
    for (const PlotLabel &label : m_plot.labels) {
        const QPointF at = pointAt(label.x, label.y);
        if (!m_area.adjusted(-1, -1, 1, 1).contains(at))
            continue;
        const std::array<std::pair<QPointF, Qt::Alignment>, 4> sides = {
            {{at - QPointF(0, 7), Qt::AlignBottom},
             {at - QPointF(spacing + 1, 0), Qt::AlignRight},
             {at + QPointF(spacing + 1, 0), Qt::AlignLeft},
             {at + QPointF(0, 7), Qt::AlignTop}}};
        std::vector places = {sides[std::countr_zero(static_cast<unsigned>(label.side))]};
        // On a line of steps, the corner above and to the right of a point is the one that is free.
        if (label.side == Qt::TopEdge && m_plot.y.kind != PlotAxis::Kind::Rows)
            places.insert(places.begin(), {at + QPointF(5, -3), Qt::AlignLeft | Qt::AlignBottom});
        if (label.side == Qt::BottomEdge)
            places.insert(places.end(), {{at + QPointF(6, 7), Qt::AlignRight | Qt::AlignTop},
                                         {at + QPointF(-6, 7), Qt::AlignLeft | Qt::AlignTop}});
        if (label.ink != Ink::Muted)
            places.insert(places.end(), {sides[0],
                                         {at + QPointF(4, -5), Qt::AlignLeft | Qt::AlignBottom},
                                         {at + QPointF(4, -7), Qt::AlignRight | Qt::AlignBottom},
                                         sides[2],
                                         sides[1],
                                         sides[3]});
        const QStringList lines = label.text.split('\n');
        if (!place(lines, places, label.ink) && lines.size() > 1)
            place(lines.first(1), places, label.ink);
    }
}

void Lettering::writeAxes()
{
    const QColor quiet = m_colours.of(Tone::Quiet);
    double free = 0;
    for (const Scale::Tick &tick : m_across) {
        const double x = m_area.left() + tick.position * m_area.width(),
                     half = widthOf(tick.label, false) / 2;
        if (x - half >= free && x + half <= m_size.width()) {
            add(tick.label, {x, m_base + 5}, Qt::AlignTop, quiet);
            free = x + half + spacing;
        }
    }
    free = m_size.height();
    for (const Scale::Tick &tick : m_up) {
        if (const double y = m_area.bottom() - tick.position * m_area.height(); y <= free) {
            add(tick.label, {m_area.left() - spacing, y}, Qt::AlignRight, quiet);
            free = y - m_line;
        }
    }
    if (m_plot.x.needsTitle())
        add(m_plot.x.title, {m_area.center().x(), m_size.height()}, Qt::AlignBottom, quiet, false,
            m_area.width());
}

void Lettering::writeRowNames()
{
    const PlotAxis &axis = m_plot.y;
    for (qsizetype row = 0; row < axis.rows.size(); ++row) {
        const QPointF at(0, pointAt(0, static_cast<double>(-row)).y());
        const QString detail =
            m_area.height() > 2.05 * m_line * static_cast<double>(axis.rows.size())
                ? axis.rows[row].section('\n', 1)
                : QString();
        const double room = m_area.left() - spacing;
        add(axis.rows[row].section('\n', 0, 0), at,
            detail.isEmpty() ? Qt::AlignLeft : Qt::AlignLeft | Qt::AlignBottom,
            textColourOf(axis.rowInks[row]), true, room);
        add(detail, at, Qt::AlignLeft | Qt::AlignTop, m_colours.of(Tone::Quiet), false, room);
    }
}

void Lettering::writeLineNames()
{
    std::vector<std::pair<double, const Series *>> ends;
    for (const Series *series : namedSeries())
        ends.emplace_back(std::clamp(pointAt(0, series->marks.back().y).y(),
                                     m_area.top() + m_line / 2, m_area.bottom()),
                          series);
    std::ranges::sort(ends);
    // Names that would overlap move down, and then back up as far as the bottom requires.
    for (std::size_t i = 1; i < ends.size(); ++i)
        ends[i].first = std::max(ends[i].first, ends[i - 1].first + m_line);
    double lowest = m_area.bottom() - m_line / 2;
    for (auto end = ends.rbegin(); end != ends.rend(); ++end) {
        lowest = std::min(lowest, end->first);
        add(end->second->name, {m_area.right() + 4, lowest}, Qt::AlignLeft,
            textColourOf(end->second->ink), true);
        m_taken.push_back(m_pieces.back().place);
        lowest -= m_line;
    }
}

void Lettering::writeGuideNames()
{
    for (const Series &series : m_plot.series) {
        if ((series.shape != Series::Shape::Guide && series.shape != Series::Shape::Band) ||
            series.name.isEmpty())
            continue;
        const Mark &mark = series.marks.front();
        const QPointF at = pointAt(mark.x, mark.y);
        std::vector<std::pair<QPointF, Qt::Alignment>> places;
        if (std::isinf(mark.y) && at.x() >= m_area.left() && at.x() <= m_area.right()) {
            for (const double y : {m_area.top(), m_area.top() + m_line + 1}) {
                places.emplace_back(QPointF(at.x() + 5, y), Qt::AlignLeft | Qt::AlignTop);
                places.emplace_back(QPointF(at.x() - 5, y), Qt::AlignRight | Qt::AlignTop);
            }
        } else if (std::isinf(mark.x) && at.y() >= m_area.top() && at.y() <= m_area.bottom()) {
            for (const double along : {0.3, 0.5, 0.7, 0.15, 0.85}) {
                const double x = m_area.left() + along * m_area.width();
                places.emplace_back(QPointF(x, at.y() - 2), Qt::AlignBottom);
                places.emplace_back(QPointF(x, at.y() + 2), Qt::AlignTop);
            }
        }
        if (place({series.name}, places, Ink::Muted))
            m_pieces.back().colour = textColourOf(series.ink);
    }
}

void Lettering::writeOutliers()
{
    const auto isPast = [](const Scale &scale, double value) {
        return std::isfinite(value) && scale.positionOf(value) > 1;
    };
    std::int64_t right =
        std::ranges::count_if(m_plot.outliers, [&](double x) { return isPast(m_viewport.x, x); });
    std::int64_t above = 0;
    for (const Series &series : m_plot.series) {
        if (series.shape != Series::Shape::Dots && series.shape != Series::Shape::Swarm)
            continue;
        for (const Mark &mark : series.marks) {
            right += isPast(m_viewport.x, mark.x) ? 1 : 0;
            above += isPast(m_viewport.y, mark.y) ? 1 : 0;
        }
    }
    if (right > 0)
        place({'+' + formatCount(right) + " →"},
              {{{m_size.width(), m_area.bottom() - 2}, Qt::AlignRight | Qt::AlignBottom}},
              Ink::Muted);
    if (above > 0)
        place({'+' + formatCount(above) + " ↑"},
              {{m_area.topRight(), Qt::AlignRight | Qt::AlignTop}}, Ink::Muted);
}

bool Lettering::place(const QStringList &lines,
                      const std::vector<std::pair<QPointF, Qt::Alignment>> &places, Ink ink)
{
    const double most = 0.5 * m_size.width();
    const bool isBold = ink != Ink::Muted;
    double width = 0;
    for (qsizetype i = 0; i < lines.size(); ++i)
        width = std::max(width, std::min(widthOf(lines[i], isBold && i == 0), most));
    const QRectF room(
        QPointF(m_plot.y.rows == QStringList(QString()) ? -1 : m_area.left() - 1, m_ceiling),
        QPointF(m_size.width() + 1, m_base + 3));
    QRectF best;
    Qt::Alignment across;
    int least = std::numeric_limits<int>::max();
    for (const auto &[anchor, alignment] : places) {
        QRectF box =
            alignedAt({width, m_line * static_cast<double>(lines.size())}, anchor, alignment);
        // Text beside a point may slide up or down to stay in view.
        if (!alignment.testAnyFlags(Qt::AlignVertical_Mask))
            box.moveTop(std::max(std::min(box.top(), room.bottom() - box.height() - 0.5),
                                 room.top() + 0.5));
        if (least == 0 || !room.contains(box) ||
            std::ranges::any_of(m_taken,
                                [&](const QRectF &other) { return other.intersects(box); }))
            continue;
        int cost = 0;
        for (const Obstacle &obstacle : m_obstacles)
            cost += obstacle.place.intersects(box) ? obstacle.cost : 0;
        if (cost < least) {
            least = cost;
            best = box;
            across = alignment & Qt::AlignHorizontal_Mask;
        }
    }
    if (best.isNull())
        return false;
    m_taken.push_back(best.adjusted(-3, 0, 3, 0));
    const double x = across == Qt::AlignLeft    ? best.left()
                     : across == Qt::AlignRight ? best.right()
                                                : best.center().x();
    for (qsizetype i = 0; i < lines.size(); ++i) {
        add(lines[i], {x, best.top() + m_line * static_cast<double>(i)}, across | Qt::AlignTop,
            i == 0 ? textColourOf(ink) : m_colours.of(Tone::Quiet), isBold && i == 0, most + 1);
        m_pieces.back().hasHalo = true;
    }
    return true;
}

void Lettering::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    for (const auto &[dot, colour] : m_swatches)
        painter->fillPath(dot, colour);
    QColor halo = m_colours.base;
    halo.setAlpha(200);
    for (const Piece &piece : m_pieces) {
        const QFont &font = piece.isBold ? m_bold : m_font;
        const QPointF start(std::round(piece.place.left()),
                            std::round(piece.place.top() + m_metrics.ascent()));
        if (piece.hasHalo) {
            QPainterPath outline;
            outline.addText(start, font, piece.text);
            painter->strokePath(outline,
                                QPen(halo, 3.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        }
        painter->setFont(font);
        painter->setPen(piece.colour);
        painter->drawText(start, piece.text);
    }
}

} // namespace ks
