#include "views/charts/dot_cloud.h"

#include <QPaintEngine>
#include <QPainter>

namespace ks {

DotCloud::DotCloud(QChart *chart, QList<QPointF> positions, const QScatterSeries &model)
    : QGraphicsItem(chart), m_chart(chart), m_bounds(chart->rect()),
      m_positions(std::move(positions)), m_brush(model.brush())
{
    // This puts the cloud over the grid and under the series.
    setZValue(3.5);
    const double half = model.markerSize() / 2;
    switch (model.markerShape()) {
    case QScatterSeries::MarkerShapeRectangle:
        m_dot.addRect(-half, -half, 2 * half, 2 * half);
        break;
    case QScatterSeries::MarkerShapeTriangle:
        m_dot.addPolygon(QPolygonF({{-half, half}, {0, -half}, {half, half}}));
        break;
    case QScatterSeries::MarkerShapeRotatedRectangle:
        m_dot.addPolygon(QPolygonF({{-half, 0}, {0, -half}, {half, 0}, {0, half}}));
        break;
    default: m_dot.addEllipse(QPointF(), half, half);
    }
}

void DotCloud::removeFrom(QChart *chart)
{
    for (QGraphicsItem *item : chart->childItems())
        delete dynamic_cast<DotCloud *>(item);
}

void DotCloud::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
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

    const QRectF area = m_chart->plotArea();
    const bool inPixels = painter->paintEngine()->type() == QPaintEngine::Raster;
    for (const QPointF position : std::as_const(m_positions)) {
        const QPointF at(area.left() + area.width() * position.x(),
                         area.bottom() - area.height() * position.y());
        if (inPixels)
            painter->drawImage(at - middle, stamp);
        else
            painter->fillPath(m_dot.translated(at), m_brush);
    }
}

} // namespace ks
