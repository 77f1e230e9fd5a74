#include "models/items/metric_model.h"

namespace ks {

void MetricModel::setMetrics(std::vector<MetricRow> rows, const QString &nameBefore,
                             const QString &nameAfter)
{
    const QString sample = "888,888,888,888 byte/s";
    beginResetModel();
    m_found.clear();
    m_rows = std::move(rows);
    if (nameBefore.isEmpty())
        setHeadings({{tr("Metric"), {}, 1}, {tr("Value"), sample, 0, true}});
    else
        setHeadings({{tr("Metric"), {}, 1},
                     {nameBefore, sample, 0, true},
                     {nameAfter, sample, 0, true},
                     {tr("Change"), tr("%1 points").arg("+88.88"), 0, true}});
    endResetModel();
    search(m_words);
}

void MetricModel::search(const QString &words)
{
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    beginResetModel();
    m_words = words;
    m_found.clear();
    for (const MetricRow &row : m_rows) {
        if (std::ranges::all_of(wanted, [&](const QString &word) {
                return row.name.contains(word, Qt::CaseInsensitive);
            }))
            m_found.push_back(&row);
    }
    endResetModel();
}

QVariant MetricModel::cell(const QModelIndex &index, int role) const
{
    const MetricRow &row = *m_found[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return index.column() == 0 ? row.name
               : columnCount() == 2
                   ? row.after
                   : std::array{row.before, row.after, row.change}[index.column() - 1];
    case Qt::ToolTipRole: return plainToolTip(row.name);
    case Qt::TextAlignmentRole: return heading(index.column()).alignment();
    case ElideMiddleRole: return index.column() == 0;
    default: return {};
    }
}

} // namespace ks
