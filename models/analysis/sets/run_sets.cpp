#include "models/analysis/sets/run_sets.h"

#include "models/base/text.h"

#include <algorithm>
#include <map>

namespace ks {
namespace {

QString nameOf(const Run &run, SetKind kind)
{
    // A rerun must not stand in for the published run of the same implementation or GPU.
    const QString local = run.isLocal() ? codeOf(run.evidence()) : QString();

    switch (kind) {
    case SetKind::Implementation: return run.markedName().simplified();
    case SetKind::Gpu: return run.isLocal() ? local + ": " + run.gpu() : run.gpu();
    case SetKind::Source: return run.text(run.source().slug);
    case SetKind::File: return Text::tr("the library");
    default: break;
    }
    // Environments that differ only in their software often have one title.
    const QString title = run.text(run.environment().title).simplified();
    const QString digest =
        toQString(run.environment().digest.toString()).mid(std::ssize(digestPrefix), 6);
    return title.isEmpty() ? digest : title + " · " + digest;
}

/// Returns a number that is equal only for runs with the same set name, apart from `local`.
std::uint64_t classOf(const Run &run, SetKind kind)
{
    const RunColumns &runs = run.catalog().runs;
    if (kind == SetKind::Implementation)
        return (std::uint64_t{run.implementation().title} << 31U) + run.workload().operationName;
    return (kind == SetKind::Source ? runs.source : runs.environment)[run.row()];
}

/// Takes from each path the folders that all of them start with.
void shortenPaths(std::span<NamedSet> sets)
{
    while (!sets.empty()) {
        const QString folder = sets.front().name.left(sets.front().name.indexOf('/') + 1);
        if (folder.isEmpty() || !std::ranges::all_of(sets, [&](const NamedSet &set) {
                return set.name.startsWith(folder);
            }))
            return;
        for (NamedSet &set : sets)
            set.name.remove(0, folder.size());
    }
}

/// Returns each workload once, in ascending order.
std::vector<Index> workloadsOf(const Catalog &catalog, const NamedSet &set)
{
    std::vector<Index> workloads;
    // The runs of a workload are next to each other in the catalog's order.
    for (const Row row : set.rows) {
        if (workloads.empty() || workloads.back() != catalog.runs.workload[row])
            workloads.push_back(catalog.runs.workload[row]);
    }
    std::ranges::sort(workloads);
    return workloads;
}

} // namespace

QStringList setKindNames()
{
    return {Text::tr("Implementations"), Text::tr("Hosts"), Text::tr("GPUs"), Text::tr("Files"),
            Text::tr("Sources")};
}

std::vector<NamedSet> splitIntoSets(const Catalog &catalog, const Rows &rows, SetKind kind)
{
    std::map<QString, Rows> byName;
    const auto setNamed = [&](const QString &name) { return &byName[orUnknown(name)]; };
    // This cache lets each name be made only once.
    std::unordered_map<std::uint64_t, Rows *> byClass;
    for (const Row row : rows) {
        const Run run(catalog, row);
        if (kind == SetKind::File && !run.isInLibrary()) {
            for (const QString &path : run.files())
                setNamed(path)->push_back(row);
            continue;
        }
        Rows *&set = byClass[2 * classOf(run, kind) + (run.isLocal() ? 1 : 0)];
        set = set ? set : setNamed(nameOf(run, kind));
        set->push_back(row);
    }
    std::vector<NamedSet> sets;
    sets.reserve(byName.size());
    for (auto &[name, members] : byName)
        sets.push_back({name, std::move(members)});
    if (kind == SetKind::File)
        shortenPaths({sets.begin(), std::ranges::stable_partition(sets, [&](const NamedSet &set) {
                                        return !Run(catalog, set.rows.front()).isInLibrary();
                                    }).begin()});
    std::ranges::stable_sort(sets, std::greater(),
                             [](const NamedSet &set) { return set.rows.size(); });
    return sets;
}

std::vector<std::int64_t> sharedWorkloads(const Catalog &catalog, const std::vector<NamedSet> &sets,
                                          std::size_t baseline)
{
    const std::vector<Index> wanted = workloadsOf(catalog, sets[baseline]);
    std::vector<std::int64_t> counts;
    counts.reserve(sets.size());
    for (const NamedSet &set : sets)
        counts.push_back(std::ranges::count_if(workloadsOf(catalog, set), [&](Index workload) {
            return std::ranges::binary_search(wanted, workload);
        }));
    return counts;
}

std::size_t likelyBaseline(const Catalog &catalog, const std::vector<NamedSet> &sets)
{
    std::vector<int> holders(catalog.workloads.size());
    for (const NamedSet &set : sets) {
        for (const Index workload : workloadsOf(catalog, set))
            ++holders[workload];
    }
    const auto found = std::ranges::find_if(sets, [&](const NamedSet &set) {
        return std::ranges::any_of(
            set.rows, [&](Row row) { return holders[catalog.runs.workload[row]] > 1; });
    });
    return found == sets.end() ? 0 : found - sets.begin();
}

} // namespace ks
