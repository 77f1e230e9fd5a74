#pragma once

#include <QChart>
#include <QScatterSeries>

namespace ks {

/// Many dots as one item of a chart. A scatter series makes an item of each, which for thousands
/// takes tenths of a second.
class DotCloud : public QGraphicsItem {
public:
    /// The dots look like those of `model`, at positions from 0 to 1. The chart owns the cloud.
    DotCloud(QChart *chart, QList<QPointF> positions, const QScatterSeries &model);

    static void removeFrom(QChart *chart);

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    QChart *m_chart;
    QRectF m_bounds;
    QList<QPointF> m_positions;
    QPainterPath m_dot; ///< One dot, centred on the origin.
    QBrush m_brush;
};

} // namespace ks
