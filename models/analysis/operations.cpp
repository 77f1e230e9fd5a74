#include "models/analysis/operations.h"

#include "models/analysis/recency.h"
#include "models/base/statistics.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace ks {
namespace {

template <typename Map> auto keyOfLargest(const Map &map)
{
    return std::ranges::max_element(map, {}, &Map::value_type::second)->first;
}

/// Where a file names no GPU, its processor stands in.
std::string_view hardwareOf(const Run &run)
{
    const EnvironmentEntry &machine = run.environment();
    return run.catalog().strings[machine.gpu != 0 ? machine.gpu : machine.processor];
}

/// Returns each group's best run on the GPU with the most runs, and counts the GPUs.
std::vector<Run> groupsOnBusiestGpu(const Catalog &catalog, OperationSummary &operation,
                                    std::span<const Row> runs)
{
    const auto isLocal = [&](Row row) { return Run(catalog, row).isLocal(); };
    const bool onlyLocal = std::ranges::all_of(operation.groups, isLocal);
    // The map is keyed by text, so that a tie does not depend on the order of loading. It counts
    // the earlier repeats too, which have no group any more.
    std::map<std::string_view, std::int64_t> runsOn;
    for (const Row row : runs) {
        if (isLocal(row) == onlyLocal)
            ++runsOn[hardwareOf({catalog, row})];
    }
    operation.gpus = static_cast<std::uint32_t>(runsOn.size());
    const std::string_view gpu = keyOfLargest(runsOn);
    std::vector<Run> groups;
    for (const Row row : operation.groups) {
        if (isLocal(row) == onlyLocal && hardwareOf({catalog, row}) == gpu)
            groups.emplace_back(catalog, row);
    }
    return groups;
}

Run leaderAmong(const std::vector<Run> &groups)
{
    const auto titleOf = [](const Run &run) {
        return run.catalog().strings[run.implementation().title];
    };
    std::map<std::string_view, std::pair<std::int64_t, std::int64_t>> groupsAndRunsLed;
    for (const Run &run : groups) {
        auto &[led, runs] = groupsAndRunsLed[titleOf(run)];
        led += run.rank() == 0 ? 0 : 1;
        runs += run.rank() == 0 ? 0 : run.group().ranked;
    }
    return std::ranges::max(groups, {},
                            [&, title = keyOfLargest(groupsAndRunsLed)](const Run &run) {
                                return std::tuple(titleOf(run) == title, run.rank() != 0,
                                                  run.shareOfLimit(), run.group().ranked);
                            });
}

void addFigures(OperationSummary &operation, const Run &leader, const std::vector<Run> &groups)
{
    std::vector<double> shares;
    const WorkloadEntry *last = nullptr;
    for (const Run &best : groups) {
        operation.shapes += std::exchange(last, &best.workload()) == &best.workload() ? 0 : 1;
        if (best.rank() == 0 || best.metric().name != leader.metric().name)
            continue;
        const double value = best.value().value_or(0) *
                             best.metric().nanosecondsPerUnit().value_or(1) /
                             leader.metric().nanosecondsPerUnit().value_or(1);
        const Interval known = operation.best.value_or(Interval{value, value});
        operation.best = {std::min(known.low, value), std::max(known.high, value)};
        if (const std::optional<double> share = best.shareOfLimit())
            shares.push_back(*share);
    }
    std::ranges::sort(shares);
    if (2 * shares.size() >= groups.size())
        operation.speedOfLight = quantile(shares, 0.5);
}

/// `standing` has the runs of each group together.
void addField(OperationSummary &operation, const Run &leader, const Rows &standing)
{
    const Catalog &catalog = leader.catalog();
    constexpr auto bins = static_cast<double>(OperationSummary::fieldBins);
    for (std::size_t i = 0; i < standing.size(); ++i) {
        const Run run(catalog, standing[i]);
        const auto isBeside = [&](std::size_t other) {
            return other < standing.size() &&
                   &Run(catalog, standing[other]).group() == &run.group();
        };
        const std::optional<double> behind = run.timesBest();
        if (!behind || !(isBeside(i - 1) || isBeside(i + 1)) ||
            hardwareOf(run) != hardwareOf(leader))
            continue;
        const double part = std::log2(*behind) / std::log2(OperationSummary::widestField);
        ++operation.field[static_cast<std::size_t>(std::clamp(bins * part, 0.0, bins - 1))];
    }
}

/// `standing` are those of the runs that have no later repeat.
OperationSummary summaryOf(const Catalog &catalog, std::span<const Row> runs, const Rows &standing)
{
    OperationSummary operation{.runs = std::ssize(runs)};
    std::ranges::unique_copy(standing, std::back_inserter(operation.groups), {},
                             [&](Row row) { return catalog.runs.group[row]; });
    std::vector<Run> groups = groupsOnBusiestGpu(catalog, operation, runs);
    const Run leader = leaderAmong(groups);
    // Several groups of one shape differ in how they were timed, so their times make no range.
    if (&groups.front().workload() == &groups.back().workload())
        groups = {leader};
    operation.leader = leader.row();
    addFigures(operation, leader, groups);
    addField(operation, leader, standing);
    return operation;
}

} // namespace

std::vector<OperationSummary> operationsAmong(const Catalog &catalog, const Rows &rows)
{
    std::vector<OperationSummary> operations;
    for (auto row = rows.begin(); row != rows.end();) {
        const StringId name = Run(catalog, *row).workload().operationName;
        const auto end = std::find_if(row, rows.end(), [&](Row each) {
            return Run(catalog, each).workload().operationName != name;
        });
        const std::span<const Row> all(std::exchange(row, end), end);
        operations.push_back(summaryOf(catalog, all, withoutOutdated(catalog, all)));
    }
    std::ranges::stable_sort(operations, std::greater(), &OperationSummary::runs);
    return operations;
}

std::vector<OperationSummary> groupsOfOperation(const Run &run, const Rows &rows)
{
    const Catalog &catalog = run.catalog();
    Rows all;
    std::ranges::copy_if(rows, std::back_inserter(all), [&](Row row) {
        return Run(catalog, row).workload().operationName == run.workload().operationName;
    });
    const auto groupOf = [&](Row row) { return catalog.runs.group[row]; };
    const Rows standing = withoutOutdated(catalog, all);
    std::vector<OperationSummary> groups;
    for (auto row = standing.begin(); row != standing.end();) {
        const auto own = std::ranges::equal_range(row, standing.end(), groupOf(*row), {}, groupOf);
        groups.push_back(summaryOf(catalog,
                                   std::ranges::equal_range(all, groupOf(*row), {}, groupOf),
                                   {own.begin(), own.end()}));
        row = own.end();
    }
    return groups;
}

Rows bestOnEachGpu(const Run &run)
{
    const Catalog &catalog = run.catalog();
    const auto timeOf = [&](Row row) { return Run(catalog, row).nanoseconds(); };
    std::map<StringId, Row> best;
    for (const Row row : withoutOutdated(catalog, runsOfWorkload(run))) {
        const Run leader(catalog, row);
        if (leader.rank() == 0 || !leader.nanoseconds() || leader.environment().gpu == 0 ||
            leader.isLocal())
            continue;
        Row &known = best.try_emplace(leader.environment().gpu, leader.row()).first->second;
        known = std::ranges::min(known, leader.row(), {}, timeOf);
    }
    Rows rows;
    for (const auto &entry : best)
        rows.push_back(entry.second);
    std::ranges::sort(rows, {}, timeOf);
    return rows;
}

bool hasOtherShapes(const Run &run)
{
    // The groups of an operation stand together, so a look at the two neighbours is enough.
    const Catalog &catalog = run.catalog();
    const std::span<const Group> own = groupsOfWorkload(run);
    const std::ptrdiff_t first = own.data() - catalog.groups.data();
    return std::ranges::any_of(
        std::array{first - 1, first + std::ssize(own)}, [&](std::ptrdiff_t group) {
            return group >= 0 && group < std::ssize(catalog.groups) &&
                   firstRunOf(catalog, catalog.groups[group]).workload().operationName ==
                       run.workload().operationName;
        });
}

bool hasRivals(const Run &run)
{
    const auto nameOfRow = [&](Row row) {
        const ImplementationEntry &own = Run(run.catalog(), row).implementation();
        return std::tuple(own.title, own.maker(), own.title == 0 ? &own : nullptr);
    };
    const std::span<const Row> ranked = run.groupMembers().first(run.group().ranked);
    return std::ranges::any_of(
        ranked, [&](Row row) { return nameOfRow(row) != nameOfRow(ranked.front()); });
}

} // namespace ks
