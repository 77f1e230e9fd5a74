#include "views/widgets/column_fitter.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/items/roles.h"
#include "views/style/flat_style.h"
#include "views/widgets/cell_delegate.h"

#include <QEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTreeView>
#include <algorithm>
#include <span>

namespace ks {
namespace {

/// A model with more rows than this is too large to compare them all, so it hides no column.
constexpr int mostCompared = 1500;

/// Returns the rows that have cells, which in a tree are those under the headings. Of a large model
/// it returns only the first rows and a sample of the others, and sets `isWhole` to false.
QModelIndexList rowsOf(const QAbstractItemModel &model, bool &isWhole)
{
    QModelIndexList parents = {QModelIndex()};
    if (model.hasChildren(model.index(0, 0))) {
        parents.clear();
        for (int row = 0; row < std::min(model.rowCount(), mostCompared + 1); ++row)
            parents << model.index(row, 0);
    }
    qsizetype total = 0;
    for (const QModelIndex &parent : std::as_const(parents))
        total += model.rowCount(parent);
    isWhole = total <= mostCompared;
    constexpr int some = 30;
    QModelIndexList rows;
    for (const QModelIndex &parent : std::as_const(parents)) {
        if (!isWhole && rows.size() > qsizetype{4} * some)
            break;
        const int count = model.rowCount(parent);
        for (int row = 0; row < count;
             row += isWhole || rows.size() < some ? 1 : std::max(count / some, 1))
            rows << model.index(row, 0, parent);
    }
    return rows;
}

/// Returns the text that every row has in the column, if there is one.
std::optional<QString> sharedText(const QModelIndexList &rows, int section)
{
    const auto textOf = [section](const QModelIndex &row) {
        const QModelIndex cell = row.siblingAtColumn(section);
        return joinPresent({cell.data().toString(), cell.data(SuffixRole).toString()}, " ");
    };
    const QString first = textOf(rows.first());
    if (!std::ranges::all_of(rows, [&](const QModelIndex &row) { return textOf(row) == first; }))
        return std::nullopt;
    return first == QStringView(unknownMark) ? QString() : first;
}

} // namespace

ColumnFitter::ColumnFitter(QAbstractItemView *view, QHeaderView *header)
    : QObject(view), m_view(view), m_header(header)
{
    view->viewport()->installEventFilter(this);
    connect(view->model(), &QAbstractItemModel::modelReset, this, &ColumnFitter::measure);
    connect(header, &QHeaderView::sectionResized, this, [this] {
        m_userSetWidths |=
            !m_fitting && m_header->underMouse() && QGuiApplication::mouseButtons() != Qt::NoButton;
        if (m_userSetWidths)
            m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    });
    measure();
}

void ColumnFitter::setWanted(int section, bool isWanted)
{
    if (isWanted)
        m_unwanted.remove(section);
    else
        m_unwanted << section;
}

void ColumnFitter::fitAnew()
{
    m_userSetWidths = false;
    measure();
}

QString ColumnFitter::describeShared() const
{
    QStringList parts;
    for (const Column &column : m_columns)
        parts << column.shared;
    return joinPresent(parts);
}

bool ColumnFitter::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        fit();
    return false;
}

void ColumnFitter::measure()
{
    const QAbstractItemModel &model = *m_view->model();
    const QFontMetrics metrics = m_view->fontMetrics();
    const auto *tree = qobject_cast<const QTreeView *>(m_view);
    bool isWhole = true;
    const QModelIndexList rows = rowsOf(model, isWhole);
    m_columns.clear();
    for (int section = 0; section < model.columnCount(); ++section) {
        if (!isWanted(section))
            continue;
        const auto heading =
            model.headerData(section, Qt::Horizontal, HeadingRole).value<Heading>();
        Column &column = m_columns.emplace_back(Column{
            .section = section, .stretch = heading.stretch, .isOptional = heading.isOptional});
        const std::optional<QString> shared = heading.hidesIfUniform && isWhole && !rows.isEmpty()
                                                  ? sharedText(rows, section)
                                                  : std::nullopt;
        // A lone row keeps what it says, and so does a column of bars.
        column.isUniform =
            shared && (shared->isEmpty() || (rows.size() > 1 && heading.barWidth == 0));
        if (shared && column.isUniform && !shared->isEmpty() && !heading.numeric)
            column.shared = *shared;

        const int margins =
            2 * FlatStyle::cellPadding + 2 + (tree && section == 0 ? 2 * tree->indentation() : 0);
        constexpr qsizetype some = 30;
        std::vector<int> cells = {0};
        for (qsizetype row = 0; row < rows.size() && !column.isUniform;
             row += row < some ? 1 : std::max<qsizetype>(rows.size() / some, 1))
            cells.push_back(CellDelegate::widthOf(rows[row].siblingAtColumn(section), metrics) +
                            margins);
        // The first rows are those in view, so none of them should be cut.
        constexpr std::size_t inView = 14;
        // Those of a tree may be folded away, so there every measured row counts.
        const int top =
            tree && section == 0
                ? std::ranges::max(cells)
                : std::ranges::max(std::span(cells).first(std::min(cells.size(), inView)));
        std::ranges::sort(cells);
        const int title = m_header->fontMetrics().horizontalAdvance(heading.title) + margins;
        const int wished = std::max(title, metrics.horizontalAdvance(heading.sample) + margins);
        column.usual = std::max({wished, top, cells[cells.size() * 2 / 3]});
        column.widest = std::max(wished, cells.back());
        // Below a minimum width, the view scrolls instead of shrinking the column further.
        const int least = std::min(column.usual, std::max(5 * metrics.height(), wished));
        column.width =
            column.stretch == 0 ? column.widest : std::max(least, std::min(title, 2 * least));
    }
    fit();
}

void ColumnFitter::grow(std::vector<Column> &columns, int Column::*goal, int &room)
{
    for (int before = -1; room > 0 && room != before;) {
        before = room;
        for (Column &column : columns) {
            const int step =
                std::clamp(column.*goal - column.width, 0, std::min(column.stretch, room));
            column.width += step;
            room -= step;
        }
    }
}

void ColumnFitter::fit()
{
    if (m_fitting)
        return;
    const QScopedValueRollback guard(m_fitting, true);
    const int line = m_view->fontMetrics().height();
    const auto readable = [line](const Column &column) {
        return std::max(column.width,
                        std::min(column.usual, (column.section == 0 ? 19 : 13) * line));
    };
    int spare = m_view->viewport()->width();
    for (const Column &column : m_columns)
        spare -= column.isUniform || column.isOptional ? 0 : readable(column);
    std::vector<Column> shown;
    int room = m_view->viewport()->width();
    for (const Column &column : m_columns) {
        if (column.isUniform || (column.isOptional && readable(column) > spare))
            continue;
        spare -= column.isOptional ? readable(column) : 0;
        room -= shown.emplace_back(column).width;
    }
    m_view->setHorizontalScrollBarPolicy(room < 0 || m_userSetWidths ? Qt::ScrollBarAsNeeded
                                                                     : Qt::ScrollBarAlwaysOff);
    // If the view must scroll anyway, the columns may as well be wide enough to read.
    for (Column &column : shown)
        column.width = room < 0 ? readable(column) : column.width;
    for (const auto goal : {&Column::usual, &Column::widest})
        grow(shown, goal, room);
    // What is left goes to every column alike, so that no gap parts a name from its figures.
    for (Column &column : shown)
        column.width += std::max(room, 0) / static_cast<int>(shown.size());
    for (int section = 0; section < m_header->count(); ++section) {
        const auto column = std::ranges::find(shown, section, &Column::section);
        m_header->setSectionHidden(section, column == shown.end());
        if (column != shown.end() && !m_userSetWidths)
            m_header->resizeSection(section, column->width);
    }
}

} // namespace ks
