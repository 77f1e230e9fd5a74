#include "views/charts/dot_cloud.h"

#include <QPaintEngine>
#include <QPainter>

namespace ks {

QPainterPath DotCloud::dotOf(std::size_t shape, double size)
{
    const double half = size / 2;
    QPainterPath dot;
    switch (shape % 4) {
    case 1: dot.addRect(0.5 - half, 0.5 - half, size - 1, size - 1); break;
    case 2: dot.addPolygon(QPolygonF({{-half, half}, {0, -half}, {half, half}})); break;
    case 3: dot.addPolygon(QPolygonF({{-half, 0}, {0, -half}, {half, 0}, {0, half}})); break;
    default: dot.addEllipse(QPointF(), half, half);
    }
    return dot;
}

DotCloud::DotCloud(QChart *chart, QList<QPointF> points, const QPainterPath &dot,
                   const QColor &colour)
    : QGraphicsItem(chart), m_bounds(chart->rect()), m_points(std::move(points)), m_dot(dot),
      m_brush(colour)
{
    // Qt Charts has its series at this height, so all lie in the order in which they were added.
    setZValue(4);
}

void DotCloud::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    if (m_points.size() < 300 || painter->paintEngine()->type() != QPaintEngine::Raster) {
        for (const QPointF at : std::as_const(m_points))
            painter->fillPath(m_dot.translated(at), m_brush);
        return;
    }
    // Copying a picture of one dot is many times quicker than filling a path.
    constexpr int side = 10;
    const QPointF middle(side / 2.0, side / 2.0);
    const double scale = painter->deviceTransform().m11();
    QImage stamp((QSizeF(side, side) * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
    stamp.setDevicePixelRatio(scale);
    stamp.fill(Qt::transparent);
    QPainter stamping(&stamp);
    stamping.setRenderHint(QPainter::Antialiasing);
    stamping.fillPath(m_dot.translated(middle), m_brush);
    stamping.end();
    for (const QPointF at : std::as_const(m_points))
        painter->drawImage(at - middle, stamp);
}

} // namespace ks
