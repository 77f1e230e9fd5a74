#include "views/table_view.h"

#include "views/theme.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <cmath>

namespace ks {
namespace {

constexpr int cellPadding = 6;

class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(bool withBar, QObject *parent) : QStyledItemDelegate(parent), m_withBar(withBar) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected)
            painter->fillRect(option.rect, colours::accentSoft.lighter(108));
        if (const QVariant ratio = index.data(RawValueRole); m_withBar && ratio.toDouble() > 1) {
            // Full at ten times the best.
            const double share = std::min(std::log10(ratio.toDouble()), 1.0);
            QRect bar = option.rect.adjusted(cellPadding, 4, -2, -4);
            bar.setWidth(static_cast<int>(share * bar.width()));
            painter->fillRect(bar, QColor(colours::accent.red(), colours::accent.green(),
                                          colours::accent.blue(), 70));
        }
        const QRect area = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        const QVariant alignment = index.data(Qt::TextAlignmentRole);
        painter->setPen(colourOf(static_cast<Tone>(index.data(ToneRole).toInt())));
        const auto elision =
            index.data(ElideMiddleRole).toBool() ? Qt::ElideMiddle : Qt::ElideRight;
        painter->drawText(
            area, alignment.isValid() ? alignment.toInt() : Qt::AlignVCenter,
            option.fontMetrics.elidedText(index.data().toString(), elision, area.width()));
    }

private:
    bool m_withBar;
};

} // namespace

TableView::TableView(QAbstractItemModel *model, std::vector<Width> widths, QWidget *parent)
    : QTableView(parent), m_widths(std::move(widths))
{
    QTableView::setModel(model);
    setItemDelegate(new CellDelegate(false, this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setTabKeyNavigation(false);
    // Rows of one fixed height keep a table of a million as fast as a short one.
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    connect(model, &QAbstractItemModel::modelReset, this, &TableView::fitColumns);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, [this] {
        m_userSetWidths |= !m_fitting && horizontalHeader()->underMouse() &&
                           QGuiApplication::mouseButtons() != Qt::NoButton;
    });
}

void TableView::showRatioBars(int column)
{
    setItemDelegateForColumn(column, new CellDelegate(true, this));
}

void TableView::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void TableView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void TableView::fitColumns()
{
    if (m_userSetWidths || m_fitting)
        return;
    const QScopedValueRollback guard(m_fitting, true);
    const auto widthOf = [this](std::size_t column) {
        return m_widths[std::min(column, m_widths.size() - 1)];
    };
    std::vector<int> least;
    int room = viewport()->width();
    int shares = 0;
    for (int column = 0; column < model()->columnCount(); ++column) {
        // The title of a column that stretches is cut like its cells.
        const QString title = widthOf(column).stretch > 0
                                  ? QString()
                                  : model()->headerData(column, Qt::Horizontal).toString();
        least.push_back(std::max(fontMetrics().horizontalAdvance(title),
                                 fontMetrics().horizontalAdvance(widthOf(column).sample)) +
                        2 * cellPadding + 2);
        room -= least.back();
        shares += widthOf(column).stretch;
    }
    for (int column = 0; column < std::ssize(least); ++column)
        setColumnWidth(column, least[column] + std::max(room, 0) * widthOf(column).stretch /
                                                   std::max(shares, 1));
}

void TableView::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colourOf(Tone::Quiet));
    painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyText);
}

} // namespace ks
