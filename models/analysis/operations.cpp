#include "models/analysis/operations.h"

#include "models/analysis/recency.h"

#include <algorithm>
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

void chooseLeader(const Catalog &catalog, OperationSummary &operation, std::span<const Row> runs)
{
    const auto isLocal = [&](Row row) { return Run(catalog, row).isLocal(); };
    const bool onlyLocal = std::ranges::all_of(operation.boards, isLocal);
    // The map is keyed by text, so that a tie does not depend on the order of loading.
    std::map<std::string_view, std::int64_t> runsOn;
    std::vector<Run> boards;
    for (const Row row : operation.boards) {
        if (isLocal(row) == onlyLocal)
            boards.emplace_back(catalog, row);
    }
    // This counts the earlier repeats too, which have no board any more.
    for (const Row row : runs) {
        if (isLocal(row) == onlyLocal)
            ++runsOn[hardwareOf({catalog, row})];
    }
    operation.gpus = static_cast<std::uint32_t>(runsOn.size());
    std::erase_if(
        boards, [&, gpu = keyOfLargest(runsOn)](const Run &run) { return hardwareOf(run) != gpu; });
    operation.boardsOnItsGpu = static_cast<std::uint32_t>(boards.size());

    const auto titleOf = [&](const Run &run) {
        return catalog.strings[run.implementation().title];
    };
    std::map<std::string_view, std::pair<std::int64_t, std::int64_t>> boardsAndRunsLed;
    for (const Run &run : boards) {
        auto &[led, runs] = boardsAndRunsLed[titleOf(run)];
        led += run.rank() == 0 ? 0 : 1;
        runs += run.rank() == 0 ? 0 : run.group().ranked;
    }
    operation.leader =
        std::ranges::max(boards, {}, [&, title = keyOfLargest(boardsAndRunsLed)](const Run &run) {
            return std::tuple(titleOf(run) == title, run.rank() != 0, run.shareOfLimit(),
                              run.group().ranked);
        }).row();
}

} // namespace

std::vector<OperationSummary> operationsAmong(const Catalog &catalog, const Rows &rows)
{
    std::vector<OperationSummary> operations;
    for (auto row = rows.begin(); row != rows.end();) {
        OperationSummary &operation = operations.emplace_back();
        const StringId name = Run(catalog, *row).workload().operationName;
        const auto end = std::find_if(row, rows.end(), [&](Row each) {
            return Run(catalog, each).workload().operationName != name;
        });
        const std::span<const Row> all(std::exchange(row, end), end);
        operation.runs = std::ssize(all);
        const auto groupOf = [&](Row each) { return catalog.runs.group[each]; };
        for (const Row standing : withoutOutdated(catalog, all)) {
            if (operation.boards.empty() || groupOf(operation.boards.back()) != groupOf(standing)) {
                operation.boards.push_back(standing);
                operation.runsOnBoards.push_back(
                    std::ranges::equal_range(all, groupOf(standing), {}, groupOf).size());
            }
        }
        chooseLeader(catalog, operation, all);
    }
    std::ranges::stable_sort(operations, std::greater(), &OperationSummary::runs);
    return operations;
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

} // namespace ks
