#pragma once

#include "models/present/plots/scale.h"
#include "views/style/theme.h"

#include <QFontMetricsF>
#include <QGraphicsItem>

namespace ks {

QColor colourOf(Ink ink, const Colours &colours);

/// All the text of a chart, as one item over it: the ticks, the names of rows and series, and the
/// labels at marks. Qt Charts has no labels at marks, and would read the others as HTML.
class Lettering : public QGraphicsItem {
public:
    Lettering(const Plot &plot, const Viewport &viewport, const Colours &colours, const QFont &font,
              QSizeF size);

    /// Returns the room that the text around the edges leaves for the data.
    const QRectF &area() const { return m_area; }
    const std::vector<Scale::Tick> &ticks(Qt::Orientation along) const
    {
        return along == Qt::Horizontal ? m_across : m_up;
    }
    /// Labels keep off these dots, and off the line through these points, where they have a choice.
    void avoidDots(const QList<QPointF> &dots);
    void avoidLine(const QList<QPointF> &points);
    /// Writes the text. The marks must have their final places.
    void write();

    QRectF boundingRect() const override { return {{}, m_size}; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    struct Piece {
        QRectF place;
        QString text;
        QColor colour;
        bool isBold = false;
        bool hasHalo = false;
    };

    /// A dot or a piece of a line, with the cost of writing over it.
    struct Obstacle {
        QRectF place;
        int cost = 1;
    };

    std::vector<const Series *> namedSeries() const;
    double widthOf(const QString &text, bool isBold) const;
    QPointF pointAt(double x, double y) const;
    QColor textColourOf(Ink ink) const;
    void add(const QString &text, QPointF anchor, Qt::Alignment alignment, const QColor &colour,
             bool isBold = false, double most = 1e6);
    /// Returns the height that the legend takes.
    double writeLegend(double indent);
    void writeAxes();
    void writeRowNames();
    void writeLineNames();
    void writeGuideNames();
    void writeOutliers();
    /// Puts the lines at the first of the places that hides the least. Returns false if each
    /// is out of view or has other text.
    bool place(const QStringList &lines,
               const std::vector<std::pair<QPointF, Qt::Alignment>> &places, Ink ink);

    // The plot and the viewport are read only until write() returns.
    const Plot &m_plot;
    const Viewport &m_viewport;
    const Colours &m_colours;
    QFont m_font, m_bold;
    QFontMetricsF m_metrics, m_boldMetrics;
    double m_line;
    QSizeF m_size;
    QRectF m_area;
    double m_ceiling = 0; ///< No label reaches above this.
    double m_base = 0;    ///< The ticks are written below this, and labels above it.
    bool m_namesAtLines = false;
    std::vector<Scale::Tick> m_across, m_up;
    std::vector<Piece> m_pieces;
    std::vector<std::pair<QPainterPath, QColor>> m_swatches;
    std::vector<QRectF> m_taken;
    std::vector<Obstacle> m_obstacles;
};

} // namespace ks
