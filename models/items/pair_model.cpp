#include "models/items/pair_model.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/catalog/storage/text_order.h"
#include "models/items/run_columns.h"
#include "models/present/set_summary.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

/// Returns the candidate, or else the baseline: every pair has one of them.
Run runOf(const RunPair &pair)
{
    if (pair.candidate)
        return *pair.candidate;
    if (pair.baseline)
        return *pair.baseline;
    throw std::logic_error("a pair has no run");
}

QString sharedBy(const RunPair &pair)
{
    const Run one = runOf(pair);
    const Run other = pair.baseline.value_or(one);
    QStringList parts;
    if (one.briefImplementationName() == other.briefImplementationName())
        parts << one.briefImplementationName().simplified();
    if (one.gpu() == other.gpu())
        parts << one.briefGpu();
    parts << pair.detail;
    return joinPresent(parts);
}

Tone toneOf(const RunPair &pair)
{
    switch (pair.comparison.verdict) {
    case Verdict::Faster: return Tone::Good;
    case Verdict::Slower: return Tone::Bad;
    default: return Tone::Quiet;
    }
}

} // namespace

PairModel::PairModel(QObject *parent)
    : SortedModel({headingOf(RunColumn::Operation),
                   headingOf(RunColumn::Workload),
                   {.title = tr("In common"), .stretch = 3, .hidesIfUniform = true},
                   {tr("Baseline"), "00.0 ms", 0, true},
                   {tr("Candidate"), "00.0 ms", 0, true},
                   {tr("Speedup"), {}, 0, true, tr("The candidate against the baseline")},
                   {tr("Outcome"), describe(Verdict::NotComparable)}},
                  parent)
{
}

void PairModel::setComparison(CatalogPtr catalog, SharedComparison comparison)
{
    beginResetModel();
    m_catalog = std::move(catalog);
    m_given = std::move(comparison);
    endReset();
}

QModelIndex PairModel::indexOf(Row row) const
{
    const auto found = std::ranges::find_if(m_comparison->pairs, [&](const RunPair &pair) {
        return runOf(pair).row() == row || (pair.baseline && pair.baseline->row() == row);
    });
    return index(static_cast<int>(found - m_comparison->pairs.begin()), 0);
}

QVariant PairModel::cell(const QModelIndex &index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return heading(index.column()).alignment();
    return cellOf(m_comparison->pairs[index.row()], static_cast<Column>(index.column()), role,
                  m_comparison->margin);
}

QVariant PairModel::cellOf(const RunPair &pair, Column column, int role, double margin)
{
    if (role == RunRole)
        return runOf(pair).row();

    if (column == Operation || column == Workload)
        return cellData(runOf(pair),
                        column == Operation ? RunColumn::Operation : RunColumn::Workload, role);
    const std::optional<Run> &side = column == Baseline ? pair.baseline : pair.candidate;
    if ((column == Baseline || column == Candidate) && side)
        return cellData(*side, RunColumn::Time, role);

    const std::optional<Ratio> &ratio = pair.comparison.ratio;
    if (role == RawValueRole && column == Speedup && ratio)
        return 1 / ratio->value;
    if (role == ToneRole && (column == Outcome || column == Shared))
        return static_cast<int>(column == Outcome ? toneOf(pair) : Tone::Quiet);
    if (role == Qt::ToolTipRole)
        return plainToolTip(column == Shared ? sharedBy(pair) : pair.comparison.reason);
    if (role != Qt::DisplayRole)
        return {};
    if (column == Shared)
        return sharedBy(pair);
    if (column == Outcome)
        return describeOutcome(pair, margin);
    return column == Speedup && ratio ? formatSpeedup(ratio->value)
                                      : QString::fromUtf16(unknownMark);
}

void PairModel::arrange(int sortColumn, Qt::SortOrder order)
{
    m_comparison = sortColumn < 0 ? m_given : arranged(*m_given, sortColumn, order);
}

PairModel::SharedComparison PairModel::arranged(SetComparison comparison, int sortColumn,
                                                Qt::SortOrder order)
{
    const Column column = sortColumn < 0 ? Speedup : static_cast<Column>(sortColumn);
    const int sign = order == Qt::AscendingOrder ? 1 : -1;
    struct Keyed {
        double number;
        std::string text;
        RunPair pair;
    };
    std::vector<Keyed> keyed;
    keyed.reserve(comparison.pairs.size());
    for (RunPair &pair : comparison.pairs) {
        const QVariant raw = cellOf(pair, column, RawValueRole, comparison.margin);
        keyed.push_back(
            {raw.isValid() ? sign * raw.toDouble() : INFINITY,
             cellOf(pair, column, Qt::DisplayRole, comparison.margin).toString().toStdString(),
             std::move(pair)});
    }
    std::ranges::stable_sort(keyed, [&](const Keyed &a, const Keyed &b) {
        return a.number != b.number ? a.number < b.number
                                    : sign * compareNaturally(a.text, b.text) < 0;
    });
    std::ranges::transform(keyed, comparison.pairs.begin(), &Keyed::pair);
    return std::make_shared<const SetComparison>(std::move(comparison));
}

} // namespace ks
