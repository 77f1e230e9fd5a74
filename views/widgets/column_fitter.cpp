#include "views/widgets/column_fitter.h"

#include "models/items/roles.h"

#include <QEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTreeView>

namespace ks {
namespace {

struct FittedColumn {
    int section = 0;
    int stretch = 0;
    int width = 0;
    int usual = 0;  ///< The width that most of its cells need.
    int widest = 0; ///< The width of the widest cell that was measured.
    int unlimited = INT_MAX;
};

FittedColumn measure(const QAbstractItemView &view, int section)
{
    const QAbstractItemModel *model = view.model();
    const auto *tree = qobject_cast<const QTreeView *>(&view);
    const int margins =
        2 * ColumnFitter::cellPadding + 2 + (tree && section == 0 ? tree->indentation() : 0);
    const auto widthOf = [&](const QVariant &text) {
        return view.fontMetrics().horizontalAdvance(text.toString().left(200)) + margins;
    };
    const auto heading = [&](int role) { return model->headerData(section, Qt::Horizontal, role); };

    // Only the first rows and a sample of the others are measured, as the model may be huge.
    constexpr int some = 30;
    const int rows = model->rowCount();
    std::vector<int> cells = {0};
    for (int row = 0; row < rows; row += row < some ? 1 : std::max(rows / some, 1))
        cells.push_back(widthOf(model->index(row, section).data()));
    std::ranges::sort(cells);
    const int title = widthOf(heading(Qt::DisplayRole));
    const int wished = std::max(title, widthOf(heading(SampleRole)));
    FittedColumn column{section, heading(StretchRole).toInt(), title,
                        std::max(wished, cells[cells.size() * 4 / 5]),
                        std::max(wished, cells.back())};
    // Below a minimum width, the view scrolls instead of shrinking the column further.
    const int least = std::min(column.usual, 6 * view.fontMetrics().height());
    column.width =
        column.stretch == 0 ? column.widest : std::max(least, std::min(title, 2 * least));
    return column;
}

/// Widens the columns towards a goal, each at the pace of its stretch.
void grow(std::vector<FittedColumn> &columns, int FittedColumn::*goal, int &room)
{
    for (int before = -1; room > 0 && room != before;) {
        before = room;
        for (FittedColumn &column : columns) {
            const int step =
                std::clamp(column.*goal - column.width, 0, std::min(column.stretch, room));
            column.width += step;
            room -= step;
        }
    }
}

} // namespace

ColumnFitter::ColumnFitter(QAbstractItemView *view, QHeaderView *header)
    : QObject(view), m_view(view), m_header(header)
{
    view->viewport()->installEventFilter(this);
    connect(view->model(), &QAbstractItemModel::modelReset, this, &ColumnFitter::fit);
    connect(header, &QHeaderView::sectionResized, this, [this] {
        m_userSetWidths |=
            !m_fitting && m_header->underMouse() && QGuiApplication::mouseButtons() != Qt::NoButton;
    });
}

void ColumnFitter::fitAnew()
{
    m_userSetWidths = false;
    fit();
}

bool ColumnFitter::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        fit();
    return false;
}

void ColumnFitter::fit()
{
    if (m_userSetWidths || m_fitting)
        return;
    const QScopedValueRollback guard(m_fitting, true);
    std::vector<FittedColumn> columns;
    int room = m_view->viewport()->width();
    for (int section = 0; section < m_header->count(); ++section) {
        if (!m_header->isSectionHidden(section))
            room -= columns.emplace_back(measure(*m_view, section)).width;
    }
    // If the view must scroll anyway, the columns may as well be wide enough to read.
    for (FittedColumn &column : columns) {
        if (room < 0)
            column.width =
                std::max(column.width, std::min(column.usual, 11 * m_view->fontMetrics().height()));
    }
    for (const auto goal : {&FittedColumn::usual, &FittedColumn::widest, &FittedColumn::unlimited})
        grow(columns, goal, room);
    for (const FittedColumn &column : columns)
        m_header->resizeSection(column.section, column.width);
}

} // namespace ks
