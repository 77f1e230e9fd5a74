// Ranks several candidates for one problem.

#include "app/rerun/parts.h"

#include "models/base/format.h"
#include "models/present/rerun/explanation.h"

namespace ks::app {
namespace {

/// Returns the places of the entries for each size at which several candidates ran.
std::vector<std::vector<std::size_t>> contestsIn(const std::vector<RerunEntry> &entries)
{
    std::vector<std::vector<std::size_t>> contests;
    std::map<QString, std::size_t> bySize;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].task.digest() != entries.front().task.digest() || !entries[i].candidate)
            return {};
        const auto [place, isNew] = bySize.try_emplace(stepOf(entries[i].outcome), contests.size());
        contests.resize(contests.size() + (isNew ? 1 : 0));
        contests[place->second].push_back(i);
    }
    std::erase_if(contests, [](const auto &contest) { return contest.size() < 2; });
    return contests;
}

std::vector<FieldValue> rowOfRanking(const RerunEntry &entry)
{
    const RerunSummary summary = RerunSummary::of(entry.outcome);
    const Explanation explanation = explain(entry.task, summary);
    const std::optional<Ratio> &ratio = explanation.againstBaseline;
    const std::optional<Verdict> &verdict = explanation.baselineVerdict;
    QString result = toQString(entry.outcome.fault());
    if (result.isEmpty())
        result = verdict ? codeOf(*verdict) : toQString(wire::toWord(entry.outcome.status));
    const auto time = [&](double ns) { return textOrNone(ratio ? formatNanoseconds(ns) : ""); };
    return {textOrNone(entry.rank > 0 ? QString::number(entry.rank) : QString()),
            toQString(entry.candidate.value_or(Candidate()).name),
            time(summary.meanNs()),
            time(summary.baseline.value_or(Measurement()).value.value_or(0)),
            textOrNone(ratio ? formatSpeedup(ratio->value) : QString()),
            result};
}

} // namespace

void rankCandidates(std::vector<RerunEntry> &entries)
{
    for (const std::vector<std::size_t> &contest : contestsIn(entries)) {
        // Each is measured against the baseline's time in its own turns, so a drift favours none.
        std::vector<std::pair<Ratio, RerunEntry *>> timed;
        for (const std::size_t i : contest) {
            if (const std::optional<Ratio> ratio =
                    explain(entries[i].task, entries[i].outcome).againstBaseline)
                timed.emplace_back(*ratio, &entries[i]);
        }
        std::ranges::sort(timed, {}, [](const auto &each) { return each.first.value; });
        const auto rangeOf = [&](std::size_t place) {
            const Ratio &ratio = timed[place].first;
            return ratio.interval.value_or(Interval{ratio.value, ratio.value});
        };
        // A candidate shares a rank while its interval overlaps that of the first in the rank.
        for (std::size_t place = 0, first = 0; place < timed.size(); ++place) {
            first = rangeOf(place).low > rangeOf(first).high ? place : first;
            timed[place].second->rank = static_cast<int>(first) + 1;
        }
    }
}

void writeRanking(const std::vector<RerunEntry> &entries)
{
    for (std::vector<std::size_t> &contest : contestsIn(entries)) {
        std::ranges::stable_sort(contest, {}, [&](std::size_t i) {
            const std::optional<Ratio> ratio =
                explain(entries[i].task, entries[i].outcome).againstBaseline;
            return ratio ? ratio->value : std::numeric_limits<double>::infinity();
        });
        std::vector<std::vector<FieldValue>> rows(contest.size());
        std::ranges::transform(contest, rows.begin(),
                               [&](std::size_t i) { return rowOfRanking(entries[i]); });
        const RerunOutcome &first = entries[contest.front()].outcome;
        out() << '\n' << joinPresent({Text::tr("Ranking"), stepOf(first)}) << '\n';
        writeTable(out(),
                   Table::of({{Text::tr("Rank")},
                              {Text::tr("Candidate")},
                              {first.onCpu() ? Text::tr("CPU run") : Text::tr("Time")},
                              {Text::tr("Baseline")},
                              {Text::tr("Speedup")},
                              {Text::tr("Result")}},
                             std::move(rows)),
                   OutputFormat::Table);
    }
}

} // namespace ks::app
