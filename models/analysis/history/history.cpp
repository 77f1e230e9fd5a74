#include "models/analysis/history/history.h"

#include "models/analysis/history/change_points.h"
#include "models/analysis/history/series.h"
#include "models/analysis/recency.h"
#include "models/analysis/sets/gate.h"
#include "models/base/format.h"
#include "models/base/parallel.h"
#include "models/import/collect/raw_samples.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace ks {
namespace {

constexpr std::size_t leastPointsForNoise = 4;

void addLevels(History &history, const Catalog &catalog, double margin)
{
    std::vector<double> values;
    std::vector<std::int64_t> occasions;
    Row previous = history.points.front();
    std::int64_t occasion = 0;
    for (const Row row : history.points) {
        values.push_back(catalog.runs.value[row]);
        occasion +=
            compareOccasions({catalog, std::exchange(previous, row)}, {catalog, row}) < 0 ? 1 : 0;
        occasions.push_back(occasion);
    }
    const Levels found = findLevels(values, occasions, margin);
    history.levels = found.levels;
    for (std::size_t i = 1; i < found.levels.size(); ++i) {
        const std::size_t first = found.levels[i].first;
        history.changes.push_back({history.points[first - 1], history.points[first],
                                   found.levels[i].value / found.levels[i - 1].value});
    }
    if (values.size() < leastPointsForNoise)
        return;
    history.noise = found.noise;
    const double last = values.back() / found.levels.back().value;
    if (std::abs(std::log(last)) > std::max(2 * margin, (outlierDeviations + 1) * found.noise))
        history.unconfirmed = last;
}

/// Each edit is meant to change the time, and each run has its own samples, so each version is
/// judged against the run before it.
void addVersions(History &history, const Catalog &catalog, double margin)
{
    history.isOfVersions = true;
    for (std::size_t i = 1; i < history.points.size(); ++i) {
        const Run before(catalog, history.points[i - 1]);
        const Run after(catalog, history.points[i]);
        if (&before.implementation() == &after.implementation())
            continue;
        const Comparison found = compareRuns(before, after, {margin, true}, rawSamplesOrNone);
        if (found.ratio && (found.verdict == Verdict::Slower || found.verdict == Verdict::Faster))
            history.changes.push_back({before.row(), after.row(), found.ratio->value});
    }
}

/// Compares the present level with each earlier one, except where the change was accepted.
void compareWithEarlierLevels(History &history, const Catalog &catalog, double margin,
                              std::int64_t sinceMs)
{
    constexpr std::size_t leastLasting = 3;
    const auto isAccepted = [&](std::size_t change) {
        return catalog.runs.observedMs[history.changes[change].after] < sinceMs;
    };
    double ratio = 1;
    for (std::size_t i = history.changes.size(); i-- > 0;) {
        const EarlierLevel earlier{ratio *= history.changes[i].ratio, history.changes[i].after};
        if (!history.backAt && i + 1 < history.changes.size() && std::abs(ratio - 1) <= margin)
            history.backAt = earlier;
        const bool isLasting =
            history.isOfVersions || i == 0 || isAccepted(i - 1) ||
            history.levels[i + 1].first - history.levels[i].first >= leastLasting;
        // Of two levels that are alike, the later one is nearer to the cause.
        const double toExceed = (1 + margin) * (history.slowerThan ? history.slowerThan->ratio : 1);
        if (isLasting && !isAccepted(i) && ratio > toExceed)
            history.slowerThan = earlier;
    }
}

History historyFrom(const Catalog &catalog, const Rows &rows, double margin, std::int64_t sinceMs)
{
    const RunColumns &runs = catalog.runs;
    History history{.latest = rows.back()};
    for (const Row row : rows) {
        if (runs.observedMs[row] == 0) {
            history.undated.push_back(row);
        } else if (runs.rank[row] != 0 && runs.value[row] > 0) {
            history.points.push_back(row);
            history.failure.reset();
        } else if (!history.points.empty() && hasFailed({catalog, row}) &&
                   runs.observedMs[row] >= sinceMs) {
            history.failure = row;
        }
    }
    if (history.points.empty())
        return history;
    history.latest = history.points.back();
    const bool wasEdited =
        Run(catalog, history.latest).isLocal() && std::ranges::any_of(history.points, [&](Row row) {
            return runs.implementation[row] != runs.implementation[history.latest];
        });
    (wasEdited ? addVersions : addLevels)(history, catalog, margin);
    for (LevelChange &change : history.changes)
        change.commit = Run(catalog, change.after).commit();
    compareWithEarlierLevels(history, catalog, margin, sinceMs);
    return history;
}

void sortByConcern(std::vector<History> &histories, const Catalog &catalog)
{
    constexpr std::int64_t recentMs = std::int64_t{30} * 24 * 3600 * 1000;
    // Today's rerun, or another tool's results, must not make a folder's last nights look old.
    const auto originOf = [&](const History &history) {
        return std::pair(Run(catalog, history.latest).isLocal(),
                         catalog.runs.source[history.latest]);
    };
    std::map<std::pair<bool, Index>, std::int64_t> newest;
    for (const History &history : histories) {
        std::int64_t &known = newest[originOf(history)];
        known = std::max(known, catalog.runs.observedMs[history.latest]);
    }
    std::ranges::stable_sort(histories, {}, [&](const History &history) -> std::pair<int, double> {
        if (history.slowerThan) {
            const auto lastRise =
                std::ranges::find(history.changes.rbegin(), history.changes.rend(), Verdict::Slower,
                                  &LevelChange::verdict);
            const std::int64_t age =
                newest[originOf(history)] - catalog.runs.observedMs[lastRise->after];
            return {age <= recentMs ? 0 : 2, -history.slowerThan->ratio};
        }
        if (history.failure || history.missingSince)
            return {1, history.failure ? 0 : 1};
        if (history.unconfirmed > 1)
            return {3, -history.unconfirmed.value_or(0)};
        if (!history.changes.empty())
            return {4, history.changes.back().ratio};
        return {5, -static_cast<double>(history.points.size())};
    });
}

void markLookAlikes(std::vector<History> &histories, const Catalog &catalog)
{
    std::map<std::array<std::uint32_t, 6>, History *> seen;
    for (History &history : histories) {
        const Run run(catalog, history.latest);
        const EnvironmentEntry &machine = run.environment();
        if (!history.isWorthListing() || run.isLocal())
            continue;
        History *&other =
            seen[{catalog.runs.workload[run.row()], run.implementation().title, machine.gpu,
                  machine.processor, machine.device, catalog.runs.protocol[run.row()]}];
        if (other)
            other->hasLookAlike = history.hasLookAlike = true;
        other = &history;
    }
}

QString causeOf(const Catalog &catalog, const LevelChange &change)
{
    return change.commit.isEmpty() ? formatDate(catalog.runs.observedMs[change.after])
                                   : change.commit;
}

/// Groups changes by commit or day, except edits of the user's kernels, which are unrelated.
std::map<QString, CommonChange> changesByCause(const Catalog &catalog,
                                               const std::vector<History> &histories)
{
    std::map<QString, CommonChange> causes;
    for (const History &history : histories) {
        std::set<QString> counted;
        for (const LevelChange &change : history.changes) {
            if (history.isOfVersions || !counted.insert(causeOf(catalog, change)).second)
                continue;
            const std::int64_t ms = catalog.runs.observedMs[change.after];
            CommonChange &common =
                causes.try_emplace(causeOf(catalog, change), CommonChange{change.commit, ms})
                    .first->second;
            common.observedMs = std::min(common.observedMs, ms);
            ++(change.ratio > 1 ? common.slower : common.faster);
        }
    }
    return causes;
}

} // namespace

std::vector<History> historiesAmong(const Catalog &catalog, const Rows &rows, double margin,
                                    std::int64_t sinceMs)
{
    const SeriesFinder finder(catalog, rows);
    const std::vector<Rows> series = finder.series();
    std::vector<History> histories(series.size());
    inParallel(series.size(), 16, [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i)
            histories[i] = historyFrom(catalog, series[i], margin, sinceMs);
    });
    Rows lastRuns(histories.size());
    std::ranges::transform(histories, lastRuns.begin(), &History::latest);
    const std::vector<std::optional<Row>> missing = finder.firstAbsence(lastRuns);
    std::map<QString, CommonChange> causes = changesByCause(catalog, histories);
    for (std::size_t i = 0; i < histories.size(); ++i) {
        History &history = histories[i];
        if (const std::optional<Row> row = missing[i];
            row && !history.points.empty() && catalog.runs.observedMs[*row] >= sinceMs)
            history.missingSince = row;
        for (LevelChange &change : history.changes) {
            const CommonChange &common = causes[causeOf(catalog, change)];
            change.sharedWith = history.isOfVersions ? 0 : common.slower + common.faster - 1;
        }
    }
    markLookAlikes(histories, catalog);
    sortByConcern(histories, catalog);
    return histories;
}

std::vector<CommonChange> commonChangesOf(const Catalog &catalog,
                                          const std::vector<History> &histories)
{
    std::vector<CommonChange> all;
    for (const auto &[cause, common] : changesByCause(catalog, histories)) {
        if (common.slower + common.faster > 1)
            all.push_back(common);
    }
    std::ranges::stable_sort(all, std::greater(), [](const CommonChange &common) {
        return std::pair(common.slower + common.faster, common.observedMs);
    });
    return all;
}

History historyOf(const Run &run, double margin)
{
    Rows rows(runsOfWorkload(run).begin(), runsOfWorkload(run).end());
    const QString name = implementationOf(run);
    std::erase_if(rows, [&](Row row) { return implementationOf({run.catalog(), row}) != name; });
    for (const Rows &series : SeriesFinder(run.catalog(), rows).series()) {
        if (std::ranges::count(series, run.row()) > 0)
            return historyFrom(run.catalog(), series, margin, 0);
    }
    return {.latest = run.row()};
}

bool mayHaveHistory(const Run &run)
{
    const auto isOfItsSeries = [&](Row row) {
        const Run other(run.catalog(), row);
        return (run.isProfiled() || other.implementation().title == run.implementation().title) &&
               other.implementation().maker() == run.implementation().maker() &&
               other.environment().gpu == run.environment().gpu &&
               &other.protocol() == &run.protocol() && other.observedMs() != 0 &&
               compareOccasions(other, run) != 0;
    };
    return run.observedMs() != 0 && std::ranges::any_of(runsOfWorkload(run), isOfItsSeries);
}

} // namespace ks
