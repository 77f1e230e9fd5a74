#pragma once

#include "models/catalog/catalog.h"

#include <QStyledItemDelegate>

namespace ks {

/// Draws the cells of every table and tree by the roles of models/items/roles.h.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static int rowHeight(const QFontMetrics &metrics) { return metrics.height() + 12; }
    /// Returns the width in which all of the cell shows.
    static int widthOf(const QModelIndex &index, const QFontMetrics &metrics);

    /// The rows of these runs get a stripe at their left edge.
    void setPinned(const Rows &rows) { m_pinned = rows; }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

private:
    Rows m_pinned;
};

/// Draws a track across the room, and fills that share of it.
void drawBar(QPainter &painter, const QRect &room, double share, const QColor &ink);

} // namespace ks
