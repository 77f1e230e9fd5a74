#include "models/items/run_table_model.h"

#include "models/catalog/query/query.h"
#include "models/present/run_tables.h"

#include <algorithm>

namespace ks {

namespace {

Rows sortedBy(const Catalog &catalog, const Field &field, Qt::SortOrder order)
{
    Rows rows = catalog.order;
    sortRows(catalog, rows, field, order);
    return rows;
}

} // namespace

RunTableModel::RunTableModel(std::vector<RunColumn> columns, QObject *parent)
    : SortedModel(headingsOf(columns), parent), m_columns(std::move(columns))
{
    connect(&m_sorting, &LatestJob::late, this, &RunTableModel::sortIsSlow);
}

void RunTableModel::setRuns(CatalogPtr catalog, Rows rows)
{
    beginResetModel();
    if (catalog != m_catalog)
        m_sorted = {};
    m_catalog = std::move(catalog);
    m_given = std::move(rows);
    m_shown.clear();
    endReset();
}

QModelIndex RunTableModel::indexOf(Row row) const
{
    return index(static_cast<int>(std::ranges::find(m_shown, row) - m_shown.begin()), 0);
}

QString RunTableModel::asSpreadsheet(const Rows &rows, const std::vector<int> &columns) const
{
    const auto isNoTime = [&](Row row) {
        const Run run(*m_catalog, row);
        return run.value() && !run.nanoseconds();
    };
    std::vector<const Field *> fields;
    for (const int position : columns) {
        const RunColumn column = m_columns[position];
        fields.push_back(&fieldOf(column));
        // As one cell, a spreadsheet would take "1/2" for a date.
        if (column == RunColumn::Rank)
            fields.push_back(fieldNamed("groupSize"));
        if (column == RunColumn::Time && std::ranges::any_of(rows, isNoTime))
            fields.insert(fields.end(), {fieldNamed("value"), fieldNamed("unit")});
    }
    QString text;
    QTextStream out(&text);
    writeTable(out, fieldTable(*m_catalog, rows, fields), OutputFormat::Tsv);
    return text;
}

QVariant RunTableModel::cell(const QModelIndex &index, int role) const
{
    return cellData(runAt(index), m_columns[index.column()], role);
}

void RunTableModel::arrange(int sortColumn, Qt::SortOrder order)
{
    const Field *field = m_catalog && sortColumn >= 0 ? &fieldOf(m_columns[sortColumn]) : nullptr;
    if (!field || m_catalog->size() < LatestJob::manyItems) {
        m_sorting.cancel();
        m_sorted = {};
        m_shown = m_given;
        if (field)
            sortRows(*m_catalog, m_shown, *field, order);
        return;
    }
    if (m_sorted.field != field || m_sorted.order != order)
        sortWhole(*field, order);
    if (!m_sorting.isBusy())
        pickFromSorted();
    else if (m_shown.empty())
        m_shown = m_given;
}

void RunTableModel::sortWhole(const Field &field, Qt::SortOrder order)
{
    m_sorted = {&field, order};
    m_sorting.run(
        m_catalog->size(),
        [catalog = m_catalog, &field, order] { return sortedBy(*catalog, field, order); },
        [this](Rows rows) { adoptSorted(std::move(rows)); });
}

void RunTableModel::finishSorting()
{
    if (!m_sorting.isBusy())
        return;
    m_sorting.cancel();
    adoptSorted(sortedBy(*m_catalog, *m_sorted.field, m_sorted.order));
}

void RunTableModel::adoptSorted(Rows rows)
{
    beginResetModel();
    m_sorted.rows = std::move(rows);
    endReset();
    Q_EMIT sortedLate();
}

void RunTableModel::pickFromSorted()
{
    if (m_given.size() == m_sorted.rows.size()) {
        m_shown = m_sorted.rows;
        return;
    }
    std::vector<std::uint8_t> wanted(m_catalog->size());
    for (const Row row : m_given)
        wanted[row] = 1;
    m_shown = markedAmong(m_sorted.rows, wanted);
}

} // namespace ks
