#include "views/browse/sidebar_tree.h"

#include "views/style/controls.h"
#include "views/style/flat_style.h"
#include "views/style/shortening.h"
#include "views/style/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace ks {
namespace {

/// Draws a whole row from its first cell.
class SidebarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {0, option.fontMetrics.height() + (index.parent().isValid() ? 8 : 16)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Colours &theme = colours();
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        const QRect row = option.rect.adjusted(8, 0, -8, 0);
        QRect area = row.adjusted(8, 0, -8, 0);
        const bool isHeading = !index.parent().isValid(), isShown = index.data(shownRole).toBool();
        const bool hasFocus =
            option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(hasFocus ? QPen(theme.accent) : QPen(Qt::NoPen));
        painter->setBrush(isShown ? QBrush(theme.tinted(theme.accent, 0.14F)) : QBrush());
        painter->drawRoundedRect(QRectF(row).adjusted(0.5, 0.5, -0.5, -0.5), FlatStyle::radius,
                                 FlatStyle::radius);
        if (item.features.testFlag(QStyleOptionViewItem::HasCheckIndicator)) {
            const int side = item.fontMetrics.height() - 2;
            FlatStyle::drawCheckBox(painter,
                                    {area.left(), area.center().y() - side / 2 + 1, side, side},
                                    item.checkState == Qt::Checked);
            area.setLeft(area.left() + side + 7);
        }
        const QString count = index.siblingAtColumn(1).data().toString();
        painter->setFont(fontOf(isHeading ? TextStyle::SmallStrong : TextStyle::Small));
        painter->setPen(theme.of(Tone::Quiet));
        painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, count);
        area.setRight(area.right() -
                      (count.isEmpty() ? 0 : painter->fontMetrics().horizontalAdvance(count) + 6));
        if (isHeading) {
            area.adjust(0, 8, 0, 0);
        } else {
            painter->setFont(isShown ? fontOf(TextStyle::Strong) : item.font);
            painter->setPen(item.palette.text().color());
        }
        painter->drawText(area, Qt::AlignVCenter,
                          elidedApart(index, painter->fontMetrics(), area.width()));
        painter->restore();
    }
};

} // namespace

QTreeWidget *sidebarTree(const QString &name, const QString &accessibleName, QWidget *parent)
{
    auto *tree = new QTreeWidget(parent);
    setNames(tree, name, accessibleName);
    tree->setColumnCount(2);
    tree->hideColumn(1);
    tree->setItemDelegate(new SidebarDelegate(tree));
    tree->setHeaderHidden(true);
    tree->setIndentation(0);
    tree->setFrameShape(QFrame::NoFrame);
    tree->setSelectionMode(QAbstractItemView::NoSelection);
    tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tree->setExpandsOnDoubleClick(false);
    tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    QPalette palette = tree->palette();
    palette.setColor(QPalette::Base, colours().window);
    tree->setPalette(palette);
    return tree;
}

} // namespace ks
