#include "models/analysis/sets/run_sets.h"

#include "models/base/format.h"
#include "models/base/text.h"

#include <algorithm>
#include <numeric>

namespace ks {
namespace {

SetChoice::List listOfSets(const std::vector<NamedSet> &sets, const std::vector<std::size_t> &order,
                           std::size_t chosen, const std::function<QString(std::size_t)> &labelOf)
{
    // A longer list helps nobody, and the search narrows it.
    constexpr int most = 500;
    SetChoice::List list;
    for (const std::size_t position : order) {
        if (position == chosen)
            list.chosen = static_cast<int>(list.names.size());
        if (list.names.size() < most || position == chosen) {
            list.names << sets[position].name;
            list.labels << labelOf(position);
        }
    }
    if (sets.size() > 1)
        list.rows = sets[chosen].rows;
    return list;
}

} // namespace

SetChoice SetChoice::of(const Catalog &catalog, const Rows &rows, SetKind kind,
                        const QString &baseline, const QString &candidate)
{
    const std::vector<NamedSet> sets = splitIntoSets(catalog, rows, kind);
    const auto positionOf = [&](const QString &name) -> std::size_t {
        return std::ranges::find(sets, name, &NamedSet::name) - sets.begin();
    };
    std::vector<std::size_t> order(sets.size());
    std::iota(order.begin(), order.end(), 0);
    const std::size_t first =
        positionOf(baseline) < sets.size() ? positionOf(baseline) : likelyBaseline(catalog, sets);
    SetChoice choice{listOfSets(sets, order, first, [&](std::size_t set) {
        return Text::tr("%1 (runs: %2)")
            .arg(sets[set].name, formatCount(std::ssize(sets[set].rows)));
    })};
    if (sets.size() < 2)
        return choice;

    const std::vector<std::int64_t> shared = sharedWorkloads(catalog, sets, first);
    std::erase(order, first);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t set) { return shared[set]; });
    const std::size_t wanted = positionOf(candidate);
    choice.candidate =
        listOfSets(sets, order, wanted < sets.size() && wanted != first ? wanted : order.front(),
                   [&](std::size_t set) {
                       return Text::tr("%1 (workloads in common: %2)")
                           .arg(sets[set].name, formatCount(shared[set]));
                   });
    return choice;
}

} // namespace ks
