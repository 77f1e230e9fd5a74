#include "models/analysis/recency.h"

#include "models/catalog/storage/text_order.h"

#include <algorithm>

namespace ks {

std::weak_ordering compareOccasions(const Run &one, const Run &other)
{
    if (one.observedMs() != other.observedMs() ||
        one.catalog().runs.file[one.row()] == other.catalog().runs.file[other.row()])
        return one.observedMs() <=> other.observedMs();
    return compareNaturally(one.filePath().toStdString(), other.filePath().toStdString()) <=> 0;
}

Rows withoutOutdated(const Catalog &catalog, std::span<const Row> rows)
{
    const RunColumns &runs = catalog.runs;
    using Key = std::array<std::uint32_t, 8>;
    std::vector<std::pair<Key, std::size_t>> dated;
    for (std::size_t place = 0; place < rows.size(); ++place) {
        const Run run(catalog, rows[place]);
        if (run.observedMs() == 0 || run.isPublished())
            continue;
        const EnvironmentEntry &machine = run.environment();
        dated.push_back(
            {{runs.workload[run.row()], run.isProfiled() ? 0 : run.implementation().title,
              run.implementation().maker(), runs.protocol[run.row()], machine.gpu,
              machine.processor, machine.device, run.isLocal() ? 1U : 0U},
             place});
    }
    std::ranges::sort(dated);
    std::vector<bool> isOutdated(rows.size());
    for (auto first = dated.begin(), end = first; first != dated.end(); first = end) {
        std::optional<Run> latest;
        for (; end != dated.end() && end->first == first->first; ++end) {
            const Run run(catalog, rows[end->second]);
            if (run.rank() != 0 && (!latest || compareOccasions(*latest, run) < 0))
                latest = run;
        }
        for (auto each = first; latest && each != end; ++each) {
            const Run run(catalog, rows[each->second]);
            // Two hosts that were measured at the same moment are not repeats of each other.
            isOutdated[each->second] = compareOccasions(run, *latest) < 0 &&
                                       (run.observedMs() < latest->observedMs() ||
                                        &run.environment() == &latest->environment());
        }
    }
    Rows kept;
    for (std::size_t place = 0; place < rows.size(); ++place) {
        if (!isOutdated[place])
            kept.push_back(rows[place]);
    }
    return kept;
}

} // namespace ks
