#include "models/items/rerun_list_model.h"

#include "models/base/format.h"
#include "models/present/rerun/headline.h"
#include "models/present/rerun/result_text.h"

#include <algorithm>

namespace ks {

RerunListModel::RerunListModel(QObject *parent)
    : RunTableModel({RunColumn::Observed, RunColumn::Operation, RunColumn::Workload,
                     RunColumn::Dtype, RunColumn::Implementation, RunColumn::Gpu, RunColumn::Time,
                     RunColumn::Flags},
                    parent)
{
    std::vector<Heading> all;
    for (int column = When; column <= Result; ++column)
        all.push_back(heading(column));
    all[When] = {tr("When (UTC)")};
    all[Operation].hidesIfUniform = false;
    all[Shape].stretch = 3;
    all[Type].isOptional = true;
    all[Code].title = tr("Code");
    all[Result] = {tr("Result")};
    setHeadings(std::move(all));
}

void RerunListModel::setReruns(CatalogPtr catalog, Rows rows, double margin)
{
    m_margin = margin;
    m_results.clear();
    std::ranges::stable_sort(rows, std::greater(),
                             [&](Row row) { return catalog->runs.observedMs[row]; });
    setRuns(std::move(catalog), std::move(rows));
}

const Cell &RerunListModel::resultOf(const Run &local) const
{
    const auto [known, isNew] = m_results.try_emplace(local.row());
    if (const std::optional<StoredRerun> stored = isNew ? StoredRerun::of(local) : std::nullopt) {
        const Explanation explanation = explain(stored->checked, stored->summary, m_margin);
        known->second = briefResult(stored->summary, explanation);
        known->second.help = explanation.reason;
    } else if (const auto own = isNew ? explainWithoutReport(local, m_margin) : std::nullopt) {
        known->second = briefResult(own->first, own->second);
        known->second.help = own->second.reason;
    }
    return known->second;
}

QVariant RerunListModel::cell(const QModelIndex &index, int role) const
{
    const Run run = runAt(index);
    if (role == Qt::TextAlignmentRole)
        return heading(index.column()).alignment();
    if (index.column() == When && role == Qt::DisplayRole)
        return formatMoment(run.observedMs());
    if (index.column() == Gpu && role == Qt::DisplayRole)
        return run.briefGpu();
    if (index.column() == Result && role == Qt::DisplayRole)
        return resultOf(run).text;
    if (index.column() == Result && role == Qt::ToolTipRole)
        return plainToolTip(resultOf(run).help);
    if (index.column() == Result && role == ToneRole)
        return static_cast<int>(resultOf(run).tone);
    return RunTableModel::cell(index, role);
}

} // namespace ks
