#pragma once

#include "models/present/plots/scale.h"

#include <QWidget>

class QChartView;
class QRubberBand;

namespace ks {

/// Draws a plot, and answers the mouse and the keyboard: tooltips, zoom, and choosing a run.
class PlotCanvas : public QWidget {
    Q_OBJECT

public:
    explicit PlotCanvas(QWidget *parent);

    /// The zoom is kept if the new plot covers the same range.
    void setPlot(Plot plot, bool logarithmic);
    const Plot &plot() const { return m_plot; }
    const Viewport &viewport() const { return m_viewport; }
    bool isZoomed() const { return m_viewport != m_whole; }
    /// Zooms about the selected run, or else the middle. A factor above 1 zooms in.
    void zoom(double factor);
    void resetZoom() { show(m_whole); }
    /// Returns where a mark is, in this widget.
    QRectF placeOf(const Mark &mark) const;

Q_SIGNALS:
    void activated(ks::Row row);
    void zoomChanged();

protected:
    bool event(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    using Hit = std::pair<const Series *, const Mark *>;

    void show(const Viewport &viewport);
    void zoomTo(const QRectF &positions);
    void zoomAbout(QPointF position, double factor);
    QPointF positionAt(QPointF point) const;
    /// Returns null pointers if no mark is near.
    Hit markAt(QPointF point) const;
    void stepThroughRuns(int step);

    QChartView *m_view;
    QRubberBand *m_band;
    Plot m_plot;
    Viewport m_whole, m_viewport;
    std::optional<QPoint> m_pressed;
    bool m_isStale = false; ///< Nothing is drawn while the canvas is hidden.
};

} // namespace ks
