#include "models/catalog/build/ranking.h"

#include "models/base/parallel.h"
#include "models/catalog/run.h"
#include "models/catalog/storage/text_order.h"
#include "models/manifest/scalars.h"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>
#include <set>

namespace ks {
namespace {

bool isEligible(const Run &run)
{
    return run.passed() && run.value() > 0 &&
           !run.flags().testAnyFlags(Flag::Retracted | Flag::Superseded | Flag::DigestMismatch);
}

/// The runs that share a rank so far, in ascending order of value.
class Tie {
public:
    /// A run joins only if it ties with every member: on value, or on overlapping intervals.
    bool admits(double value, const Interval *interval) const
    {
        const Bounds &rest = value == m_lastValue ? m_belowLast : m_all;
        return rest.empty || (interval && rest.overlapsEach(*interval));
    }

    void add(double value, const Interval *interval)
    {
        if (value != m_lastValue)
            m_belowLast = m_all;
        m_lastValue = value;
        m_all.add(interval);
    }

private:
    static constexpr double infinity = std::numeric_limits<double>::infinity();

    struct Bounds {
        bool empty = true;
        bool allHaveIntervals = true;
        double highestLow = -infinity;
        double lowestHigh = infinity;

        void add(const Interval *interval)
        {
            empty = false;
            allHaveIntervals &= interval != nullptr;
            if (interval) {
                highestLow = std::max(highestLow, interval->low);
                lowestHigh = std::min(lowestHigh, interval->high);
            }
        }
        bool overlapsEach(const Interval &interval) const
        {
            return allHaveIntervals && interval.high >= highestLow && interval.low <= lowestHigh;
        }
    };

    Bounds m_all;
    Bounds m_belowLast; ///< Members whose value is less than the last one's.
    double m_lastValue = -infinity;
};

/// Returns the two values of Group::best. `ranked` is in ascending order of value. Runs with the
/// same name count as one implementation, as they are its repeats or its revisions.
std::array<double, 2> leaderAndRival(const Catalog &catalog, std::span<const Row> ranked)
{
    const RunColumns &runs = catalog.runs;
    const auto nameOf = [&](Row row) {
        const StringId title = catalog.implementations[runs.implementation[row]].title;
        return std::pair(title, title == 0 ? runs.implementation[row] : 0);
    };
    if (ranked.size() < 2)
        return {ranked.empty() ? 0 : runs.value[ranked.front()], 0};
    std::set<std::pair<StringId, Index>> leaders;
    for (const Row row : ranked) {
        if (runs.rank[row] == 1)
            leaders.insert(nameOf(row));
        else if (!leaders.contains(nameOf(row)))
            return {runs.value[ranked.front()], runs.value[row]};
    }
    return {runs.value[ranked.front()], 0};
}

/// Sorts one group's members and ranks them.
template <typename FactsByRow> void rankGroup(Catalog &catalog, Group &group, FactsByRow &facts)
{
    const std::span<Row> members =
        std::span(catalog.order).subspan(group.members.first, group.members.count);
    RunColumns &runs = catalog.runs;
    const bool byValueOnly =
        std::ranges::any_of(members, [&](Row row) { return facts[row].sourceNative; });
    const auto excluded =
        std::ranges::partition(members, [&](Row row) { return isEligible({catalog, row}); });
    const std::span<Row> eligible = members.first(members.size() - excluded.size());
    std::ranges::sort(eligible, {},
                      [&](Row row) { return std::tie(runs.value[row], runs.digest[row]); });

    std::uint32_t rank = 1;
    Tie tie;
    for (const Row row : eligible) {
        const Interval *interval =
            byValueOnly || !facts[row].hasInterval ? nullptr : &facts[row].interval;
        if (!tie.admits(runs.value[row], interval)) {
            tie = {};
            ++rank;
        }
        tie.add(runs.value[row], interval);
        runs.rank[row] = rank;
    }
    group.best = leaderAndRival(catalog, eligible);

    const auto shownFirst = [&](Row a, Row b) {
        return std::tie(runs.rank[a], runs.evidence[b], runs.observedMs[b], runs.digest[a]) <
               std::tie(runs.rank[b], runs.evidence[a], runs.observedMs[a], runs.digest[b]);
    };
    std::ranges::sort(eligible, shownFirst);
    std::ranges::sort(excluded, shownFirst);
    group.ranked = static_cast<std::uint32_t>(eligible.size());
}

/// Returns the position that each entry would have if the table were sorted by `less`.
template <typename Entry, typename Less>
std::vector<Index> positionsBy(const std::vector<Entry> &table, Less less)
{
    std::vector<Index> sorted(table.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    std::ranges::sort(sorted, [&](Index a, Index b) { return less(table[a], table[b]); });
    std::vector<Index> positions(table.size());
    for (Index position = 0; position < sorted.size(); ++position)
        positions[sorted[position]] = position;
    return positions;
}

using GroupKey = std::array<Index, 4>;

/// The order in which groups are shown: by workload, then environment, protocol and metric.
struct ShownOrder {
    const Catalog &catalog;

    bool operator()(const WorkloadEntry &a, const WorkloadEntry &b) const
    {
        int order = compare(a.operationName, b.operationName);
        order = order != 0 ? order : compare(a.label, b.label);
        return order != 0 ? order < 0 : a.digest < b.digest;
    }
    bool operator()(const EnvironmentEntry &a, const EnvironmentEntry &b) const
    {
        const int order = compare(a.gpu, b.gpu);
        return order != 0 ? order < 0 : a.digest < b.digest;
    }
    bool operator()(const ProtocolEntry &a, const ProtocolEntry &b) const
    {
        return a.digest < b.digest;
    }
    bool operator()(const Metric &a, const Metric &b) const { return a.key() < b.key(); }
    bool operator()(const Run &a, const Run &b) const
    {
        if (&a.workload() != &b.workload())
            return (*this)(a.workload(), b.workload());
        if (&a.environment() != &b.environment())
            return (*this)(a.environment(), b.environment());
        return &a.protocol() != &b.protocol() ? (*this)(a.protocol(), b.protocol())
                                              : (*this)(a.metric(), b.metric());
    }

    int compare(StringId a, StringId b) const
    {
        return a == b ? 0 : compareNaturally(catalog.strings[a], catalog.strings[b]);
    }
};

/// Numbers the groups in order of appearance, and returns keys that sort them for display.
std::vector<GroupKey> findGroups(Catalog &catalog)
{
    const auto workloads = positionsBy(catalog.workloads, ShownOrder{catalog});
    const auto environments = positionsBy(catalog.environments, ShownOrder{catalog});
    const auto protocols = positionsBy(catalog.protocols, ShownOrder{catalog});
    const auto metrics = positionsBy(catalog.metrics, ShownOrder{catalog});

    RunColumns &runs = catalog.runs;
    runs.group.resize(catalog.size());
    std::vector<GroupKey> keys;
    IndexTable known;
    for (Row row = 0; row < catalog.size(); ++row) {
        const GroupKey key = {workloads[runs.workload[row]], environments[runs.environment[row]],
                              protocols[runs.protocol[row]], metrics[runs.metric[row]]};
        std::size_t hash = 0;
        for (const Index part : key)
            hash = 1'000'003 * hash + part;
        runs.group[row] = known.findOrAdd(hash, static_cast<Index>(keys.size()),
                                          [&](Index other) { return keys[other] == key; });
        if (runs.group[row] == keys.size())
            keys.push_back(key);
    }
    return keys;
}

void numberVariants(const Catalog &catalog, std::span<Group> groups)
{
    std::map<std::array<StringId, 3>, Group *> latest;
    for (Group &group : groups) {
        group.variant = 0;
        const Run run = firstRunOf(catalog, group);
        const WorkloadEntry &workload = run.workload();
        // Groups are sorted by operation and label, so an earlier pair cannot come again.
        if (!latest.empty() && (latest.begin()->first[0] != workload.operationName ||
                                latest.begin()->first[1] != workload.label))
            latest.clear();
        Group *&slot = latest[{workload.operationName, workload.label, run.environment().gpu}];
        if (Group *before = std::exchange(slot, &group)) {
            before->variant = std::max(before->variant, 1U);
            group.variant = before->variant + 1;
        }
    }
}

} // namespace

void rankRuns(Catalog &catalog, const std::vector<TieFacts> &facts)
{
    const std::vector<Index> positions = positionsBy(findGroups(catalog), std::less());
    catalog.groups.resize(positions.size());
    for (Index &group : catalog.runs.group) {
        group = positions[group];
        ++catalog.groups[group].members.count;
    }
    std::uint32_t before = 0;
    for (Group &group : catalog.groups) {
        group.members.first = before;
        before += std::exchange(group.members.count, 0);
    }
    catalog.order.resize(catalog.size());
    for (Row row = 0; row < catalog.size(); ++row) {
        Slice &members = catalog.groups[catalog.runs.group[row]].members;
        catalog.order[members.first + members.count++] = row;
    }
    catalog.runs.rank.assign(catalog.size(), 0);
    inParallel(catalog.groups.size(), 2048, [&](std::size_t first, std::size_t end) {
        for (std::size_t group = first; group < end; ++group)
            rankGroup(catalog, catalog.groups[group], facts);
    });
    numberVariants(catalog, catalog.groups);
}

void rankAddedRuns(Catalog &catalog, Row first)
{
    const ShownOrder less{catalog};
    const auto example = [&](const Group &group) { return firstRunOf(catalog, group); };
    std::vector<Group> &groups = catalog.groups;
    catalog.runs.rank.resize(catalog.size());
    for (Row row = first; row < catalog.size(); ++row) {
        const Run run(catalog, row);
        auto group = std::ranges::lower_bound(groups, run, less, example);
        const auto index = static_cast<Index>(group - groups.begin());
        if (group == groups.end() || less(run, example(*group))) {
            group = groups.insert(
                group, {.members = {group == groups.end() ? row : group->members.first}});
            for (Index &other : catalog.runs.group)
                other += other >= index ? 1 : 0;
        }
        catalog.runs.group.push_back(index);
        catalog.order.insert(catalog.order.begin() + group->members.first + group->members.count++,
                             row);
        std::for_each(group + 1, groups.end(), [](Group &later) { ++later.members.first; });

        std::unordered_map<Row, TieFacts> facts;
        for (const Row member : run.groupMembers())
            facts[member] = TieFacts::of(Run(catalog, member).manifest());
        rankGroup(catalog, *group, facts);
        const auto looksAlike = [&](const Group &other) {
            const WorkloadEntry &workload = example(other).workload();
            return workload.operationName == run.workload().operationName &&
                   workload.label == run.workload().label;
        };
        numberVariants(
            catalog,
            {std::find_if_not(std::reverse_iterator(group), groups.rend(), looksAlike).base(),
             std::find_if_not(group, groups.end(), looksAlike)});
    }
}

Digest comparisonKey(const Catalog &catalog, Row row, const Digest &operation,
                     const Digest &correctnessKey)
{
    const Run run(catalog, row);
    std::string metric;
    appendCanonicalText(metric, run.metric().key());
    return Digest::of({R"({"correctness":")", correctnessKey.toString(), R"(","environment":")",
                       run.environment().digest.toString(), R"(","metric":)", metric,
                       R"(,"operation":")", operation.toString(), R"(","protocol":")",
                       run.protocol().digest.toString(), R"(","v":1,"workload":")",
                       run.workload().digest.toString(), R"("})"});
}

} // namespace ks
