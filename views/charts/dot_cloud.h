#pragma once

#include <QBrush>
#include <QChart>
#include <QGraphicsItem>
#include <QPainterPath>

namespace ks {

/// Many dots as one item of a chart. A scatter series makes an item of each, which for thousands
/// takes tenths of a second.
class DotCloud : public QGraphicsItem {
public:
    /// Returns a dot around the origin. Four shapes take turns, to tell series apart where colours
    /// cannot.
    static QPainterPath dotOf(std::size_t shape, double size);

    /// The dots are at points of the chart, which owns the cloud.
    DotCloud(QChart *chart, QList<QPointF> points, const QPainterPath &dot, const QColor &colour);

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    QRectF m_bounds;
    QList<QPointF> m_points;
    QPainterPath m_dot;
    QBrush m_brush;
};

} // namespace ks
