#include "models/items/ranking_model.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/run_summary.h"
#include "models/present/run_tables.h"

#include <algorithm>
#include <cmath>

namespace ks {

Ranking Ranking::of(const Run &run, const Rows &allowed, bool isFolded)
{
    const Catalog &catalog = run.catalog();
    const auto groupOf = [&](Row row) { return catalog.runs.group[row]; };
    Ranking ranking;
    std::unordered_map<StringId, Row> bestOfAuthor;
    for (const Row row : std::ranges::equal_range(allowed, groupOf(run.row()), {}, groupOf)) {
        const StringId author = Run(catalog, row).implementation().maker();
        const Row best =
            isFolded && author != 0 ? bestOfAuthor.try_emplace(author, row).first->second : row;
        if (best == row)
            ranking.rows.push_back(row);
        else
            ++ranking.further[best];
    }
    return ranking;
}

RankingModel::RankingModel(QObject *parent)
    : RunTableModel({RunColumn::Rank, RunColumn::Author, RunColumn::Implementation, RunColumn::Time,
                     RunColumn::TimesBest, RunColumn::Limit, RunColumn::Observed, RunColumn::Flags},
                    parent)
{
    std::vector<Heading> all;
    for (int column = Rank; column <= Notes; ++column)
        all.push_back(heading(column));
    all[Rank].sample = "000";
    all[Rank].hidesIfUniform = false;
    all[Author].stretch = 3;
    all[Entry].title = tr("Entry");
    all[Entry].stretch = 2;
    all[Behind].barWidth = 6;
    all[Behind].hasPaleBar = true;
    all[Limit].barWidth = 0;
    all[Timed].isOptional = true;
    all[Notes].title = tr("Notes");
    all[Notes].stretch = 2;
    setHeadings(std::move(all));
}

void RankingModel::setRanking(CatalogPtr catalog, Ranking ranking)
{
    // The bars are scaled to the top of the ranking, where small gaps decide.
    constexpr std::size_t top = 20;
    m_fullBar = 1.05;
    for (const Row row : std::span(ranking.rows).first(std::min(ranking.rows.size(), top)))
        m_fullBar = std::max(m_fullBar, Run(*catalog, row).timesBest().value_or(1));
    m_further = std::move(ranking.further);
    setRuns(std::move(catalog), std::move(ranking.rows));
}

Cell RankingModel::notesOn(const Run &run)
{
    if (run.rank() == 0)
        return {run.exclusions().join(", "), Tone::Bad};
    const auto rankOf = [&](Row row) { return run.catalog().runs.rank[row]; };
    const bool isTied = std::ranges::equal_range(run.groupMembers().first(run.group().ranked),
                                                 run.rank(), {}, rankOf)
                            .size() > 1;
    const QString flags = cellData(run, RunColumn::Flags, Qt::DisplayRole).toString();
    const Cell rerun = latestRerunOf(run);
    return {joinPresent({rerun.text.isEmpty() ? QString() : tr("your rerun: %1").arg(rerun.text),
                         flags, isTied ? tr("tied") : QString()},
                        ", "),
            !rerun.text.isEmpty() ? rerun.tone
            : flags.isEmpty()     ? Tone::Quiet
                                  : Tone::Warning};
}

QVariant RankingModel::cell(const QModelIndex &index, int role) const
{
    const Run run = runAt(index);
    const int column = index.column();
    if (column == Rank && role == Qt::DisplayRole && run.rank() != 0)
        return describeRank(run).section('/', 0, 0);
    if (const auto further = m_further.find(run.row());
        column == Author && role == SuffixRole && further != m_further.end())
        return tr("+%1 more").arg(formatCount(further->second));
    if (const std::optional<double> behind = run.timesBest(); role == BarRole)
        return column == Behind && behind ? std::min(std::log(*behind) / std::log(m_fullBar), 1.0)
                                          : QVariant();
    if (column == Notes && role == Qt::DisplayRole)
        return notesOn(run).text;
    if (column == Notes && role == ToneRole)
        return static_cast<int>(notesOn(run).tone);
    return RunTableModel::cell(index, role);
}

} // namespace ks
