#include "views/widgets/item_views.h"

#include "models/base/text.h"
#include "models/items/run_table_model.h"
#include "models/present/table.h"
#include "views/style/controls.h"
#include "views/style/labels.h"
#include "views/widgets/cell_delegate.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>

namespace ks {
namespace {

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
    // A column that is hidden only for having one value is copied too, as a time needs its GPU.
    const auto *fitter = view->findChild<ColumnFitter *>();
    std::vector<int> shown;
    for (int place = 0; place < header->count(); ++place) {
        if (fitter->isWanted(header->logicalIndex(place)))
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

/// Paints over a row that the bottom edge would cut in two.
void hideCutRow(QPainter &painter, const QAbstractItemView *view)
{
    const QRect whole = view->viewport()->rect();
    const QRect last = view->visualRect(view->indexAt(QPoint(whole.center().x(), whole.bottom())));
    if (last.top() > 0 && last.bottom() > whole.bottom())
        painter.fillRect(whole.adjusted(0, last.top(), 0, 0), colours().base);
}

class TreeView : public QTreeView {
public:
    using QTreeView::QTreeView;

protected:
    void paintEvent(QPaintEvent *event) override
    {
        QTreeView::paintEvent(event);
        QPainter painter(viewport());
        hideCutRow(painter, this);
    }
};

ColumnFitter *setUp(QAbstractItemView *view, QHeaderView *header, QAbstractItemModel *model)
{
    view->setModel(model);
    view->setItemDelegate(new CellDelegate(view));
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    QObject::connect(view->verticalScrollBar(), &QScrollBar::valueChanged, view->viewport(),
                     qOverload<>(&QWidget::update));
    view->setFrameShape(QFrame::NoFrame);
    view->setTabKeyNavigation(false);
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    header->setHighlightSections(false);
    header->setFont(fontOf(TextStyle::Small));
    setTone(header, Tone::Quiet);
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
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(CellDelegate::rowHeight(fontMetrics()));
}

void TableView::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void TableView::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    if (model()->rowCount() > 0) {
        hideCutRow(painter, this);
        return;
    }
    painter.setPen(colours().of(Tone::Quiet));
    painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyText);
}

QTreeView *makeTree(QAbstractItemModel *model, QWidget *parent)
{
    auto *tree = new TreeView(parent);
    setUp(tree, tree->header(), model);
    enableSorting(tree, tree->header());
    tree->setUniformRowHeights(true);
    tree->setIndentation(12);
    tree->setExpandsOnDoubleClick(false);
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

void onOpening(QAbstractItemView *view, const QString &name, const QString &text,
               const std::function<void(const QModelIndex &)> &open)
{
    QAction *action = addLocalAction(view, name, text, "Return", [view, open] {
        if (view->currentIndex().isValid())
            open(view->currentIndex());
    });
    action->setShortcuts({QKeySequence(Qt::Key_Return), QKeySequence(Qt::Key_Enter)});
    QObject::connect(view, &QAbstractItemView::doubleClicked, action, &QAction::trigger);
}

void moveTo(QAbstractItemView *view, const QModelIndex &index)
{
    int column = std::max(view->currentIndex().column(), 0);
    // A view does not scroll to a hidden column's cell.
    while (index.siblingAtColumn(column + 1).isValid() &&
           view->visualRect(index.siblingAtColumn(column)).width() == 0)
        ++column;
    const QModelIndex target = index.siblingAtColumn(column);
    if (!target.isValid())
        view->selectionModel()->clear();
    else if (target != view->currentIndex() || !view->selectionModel()->isSelected(target))
        view->selectionModel()->setCurrentIndex(target, QItemSelectionModel::ClearAndSelect |
                                                            QItemSelectionModel::Rows);
}

} // namespace ks
