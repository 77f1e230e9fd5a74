#include "views/widgets/item_views.h"

#include "models/base/text.h"
#include "models/items/run_table_model.h"
#include "models/present/table.h"
#include "views/style/controls.h"
#include "views/style/shortening.h"
#include "views/style/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>

#include <QStyledItemDelegate>

namespace ks {
namespace {

constexpr int cellPadding = ColumnFitter::cellPadding;

int rowHeight(const QFontMetrics &metrics)
{
    return metrics.height() + 7;
}

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, rowHeight(option.fontMetrics)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, colours().selection);
        QColor accent = colours().accent;
        accent.setAlpha(50);
        if (const double share = index.data(BarRole).toDouble(); share > 0) {
            QRect bar = option.rect.adjusted(cellPadding, 4, -2, -4);
            bar.setWidth(static_cast<int>(share * bar.width()));
            painter->fillRect(bar, accent);
        }
        // An underline marks the cell that has the keyboard focus.
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(option.rect.adjusted(0, option.rect.height() - 2, 0, 0),
                              colours().accent);
        const QRect area = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        const QVariant alignment = index.data(Qt::TextAlignmentRole);
        painter->setPen(colours().of(static_cast<Tone>(index.data(ToneRole).toInt())));
        painter->drawText(area, alignment.isValid() ? alignment.toInt() : Qt::AlignVCenter,
                          index.data(ElideMiddleRole).toBool()
                              ? elidedApart(index, option.fontMetrics, area.width())
                              : elided(index.data().toString(), option.fontMetrics, Qt::ElideRight,
                                       area.width()));
    }
};

/// Returns the first cell of each selected row, from the top down. Asking the selection model for
/// its rows would take quadratic time.
QModelIndexList selectedRows(const QAbstractItemView *view)
{
    QModelIndexList rows;
    for (const QItemSelectionRange &range : view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows << view->model()->index(row, 0, range.parent());
    }
    std::ranges::sort(rows, {}, [](const QModelIndex &index) {
        return index.parent().isValid() ? std::pair(index.parent().row(), index.row())
                                        : std::pair(index.row(), -1);
    });
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

QString selectionAsText(const QAbstractItemView *view, const QHeaderView *header)
{
    std::vector<int> shown;
    for (int place = 0; place < header->count(); ++place) {
        if (!header->isSectionHidden(header->logicalIndex(place)))
            shown.push_back(header->logicalIndex(place));
    }
    if (const auto *runs = qobject_cast<const RunTableModel *>(view->model()))
        return runs->asSpreadsheet(selectedRuns(view), shown);

    const QModelIndexList rows = selectedRows(view);
    Table table{.rowCount = static_cast<std::size_t>(rows.size())};
    for (const int column : shown)
        table.columns.push_back({view->model()->headerData(column, Qt::Horizontal).toString()});
    table.row = [&](std::size_t row) {
        std::vector<FieldValue> cells;
        cells.reserve(shown.size());
        for (const int column : shown)
            cells.emplace_back(
                rows[static_cast<qsizetype>(row)].siblingAtColumn(column).data().toString());
        return cells;
    };
    QString text;
    QTextStream out(&text);
    writeTable(out, table, OutputFormat::Tsv);
    return text;
}

ColumnFitter *setUp(QAbstractItemView *view, QHeaderView *header, QAbstractItemModel *model)
{
    view->setModel(model);
    view->setItemDelegate(new CellDelegate(view));
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setAlternatingRowColors(true);
    view->setFrameShape(QFrame::NoFrame);
    view->setTabKeyNavigation(false);
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    header->setHighlightSections(false);
    // With the view's selection model, the header would scan all selected rows to paint a title.
    header->setSelectionModel(new QItemSelectionModel(model, header));
    header->setStretchLastSection(false);
    header->setTextElideMode(Qt::ElideRight);
    addLocalAction(view, "copyRows", Text::tr("Copy Rows"), "Ctrl+C", [view, header] {
        if (view->selectionModel()->hasSelection())
            QGuiApplication::clipboard()->setText(selectionAsText(view, header));
    });
    return new ColumnFitter(view, header);
}

} // namespace

TableView::TableView(QAbstractItemModel *model, QWidget *parent)
    : QTableView(parent), m_fitter(setUp(this, horizontalHeader(), model))
{
    setShowGrid(false);
    // Rows of one fixed height keep a table of a million as fast as a short one.
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(ks::rowHeight(fontMetrics()));
}

void TableView::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void TableView::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colours().of(Tone::Quiet));
    painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyText);
}

QTreeView *treeFilling(QWidget *pane, QAbstractItemModel *model)
{
    auto *tree = new QTreeView(pane);
    tightLayout(QBoxLayout::TopToBottom, pane)->addWidget(tree);
    pane->setFocusProxy(tree);
    setUp(tree, tree->header(), model);
    enableSorting(tree, tree->header());
    tree->setUniformRowHeights(true);
    tree->setIndentation(14);
    QPalette palette = tree->palette();
    palette.setColor(QPalette::Highlight, colours().selection);
    tree->setPalette(palette);
    return tree;
}

template <typename View> void enableSorting(View *view, QHeaderView *header)
{
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    view->setSortingEnabled(true);
    // Whoever sorts wants to see the top of the new order.
    QObject::connect(header, &QHeaderView::sortIndicatorChanged, view, &View::scrollToTop);
    const QAbstractItemView *items = view;
    addLocalAction(view, "sortByColumn", Text::tr("Sort by This Column"), "Ctrl+T",
                   [items, header] {
                       const int column = items->currentIndex().column();
                       if (column != header->sortIndicatorSection())
                           header->setSortIndicator(column, Qt::AscendingOrder);
                       else
                           header->setSortIndicator(
                               header->sortIndicatorOrder() == Qt::AscendingOrder ? column : -1,
                               Qt::DescendingOrder);
                   });
}
template void enableSorting(TableView *, QHeaderView *);

Rows selectedRuns(const QAbstractItemView *view)
{
    Rows runs;
    const QItemSelection selection = view->selectionModel()->selection();
    // A single range is copied directly, as it may cover a million rows.
    if (const auto *model = qobject_cast<const RunTableModel *>(view->model());
        model && selection.size() == 1)
        return {model->rows().begin() + selection[0].top(),
                model->rows().begin() + selection[0].bottom() + 1};
    for (const QModelIndex &index : selectedRows(view)) {
        if (const QVariant run = index.data(RunRole); run.isValid())
            runs.push_back(run.toUInt());
    }
    return runs;
}

void followCurrentRun(QAbstractItemView *view, const std::function<void(Row)> &follow)
{
    // A view that gains the focus makes its first row current without selecting it.
    const auto report = [view, follow] {
        if (const QModelIndex index = view->currentIndex();
            view->selectionModel()->isSelected(index))
            follow(index.data(RunRole).toUInt());
    };
    QObject::connect(view->selectionModel(), &QItemSelectionModel::currentRowChanged, view, report);
    QObject::connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, view, report);
}

void moveTo(QAbstractItemView *view, const QModelIndex &index)
{
    const QModelIndex target = index.siblingAtColumn(std::max(view->currentIndex().column(), 0));
    if (!target.isValid())
        view->selectionModel()->clear();
    else if (target != view->currentIndex() || !view->selectionModel()->isSelected(target))
        view->selectionModel()->setCurrentIndex(target, QItemSelectionModel::ClearAndSelect |
                                                            QItemSelectionModel::Rows);
}

} // namespace ks
