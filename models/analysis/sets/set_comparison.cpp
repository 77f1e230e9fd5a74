#include "models/analysis/sets/set_comparison.h"

#include "models/analysis/sets/hidden_folders.h"
#include "models/base/text.h"

#include <algorithm>
#include <cmath>

namespace ks {

SetComparison compareSets(const RunSet &baseline, const RunSet &candidate,
                          const ComparisonRules &rules, SampleSource samples)
{
    HiddenFolders folders;
    for (const Row row : baseline.rows)
        folders.add({baseline.catalog, row}, 0);
    for (const Row row : candidate.rows)
        folders.add({candidate.catalog, row}, 1);
    folders.link();
    std::unordered_map<Digest, std::size_t> places;
    std::vector<std::array<std::vector<Run>, 2>> workloads;
    const auto gather = [&](const RunSet &set, std::size_t side) {
        for (const Row row : set.rows) {
            const Run run(set.catalog, row);
            const auto [place, added] = places.emplace(folders.workloadOf(run), workloads.size());
            if (added)
                workloads.emplace_back();
            workloads[place->second][side].push_back(run);
        }
    };
    gather(baseline, 0);
    gather(candidate, 1);
    // An edit often renames a kernel or changes its grid. With one on each side, no doubt is left.
    if (baseline.rows.size() == 1 && candidate.rows.size() == 1) {
        const Run before(baseline.catalog, baseline.rows[0]),
            after(candidate.catalog, candidate.rows[0]);
        if (before.isProfiled() && after.isProfiled())
            workloads = {{std::vector{before}, std::vector{after}}};
    }

    SetComparison result{.margin = rules.margin, .unclear = folders.unclear};
    Pairing pairing;
    pairing.pairFilesByName(baseline.catalog, candidate.catalog);
    for (const auto &[before, after] : workloads)
        std::ranges::move(pairing.pair(before, after), std::back_inserter(result.pairs));
    ComparisonRules forPartners = rules;
    forPartners.isSameWork = true;
    double logSum = 0;
    for (RunPair &pair : result.pairs) {
        if (!pair.baseline || !pair.candidate) {
            ++(pair.baseline ? result.onlyBaseline : result.onlyCandidate);
            pair.comparison.reason = pair.baseline ? Text::tr("Only the baseline has this run.")
                                                   : Text::tr("Only the candidate has this run.");
            continue;
        }
        pair.comparison = compareRuns(*pair.baseline, *pair.candidate, forPartners, samples);
        ++result.verdicts[pair.comparison.verdict];
        if (const std::optional<Ratio> &ratio = pair.comparison.ratio) {
            logSum += std::log(ratio->value);
            ++result.ratios;
        }
    }
    if (result.ratios > 0)
        result.geometricMeanRatio = std::exp(logSum / static_cast<double>(result.ratios));
    result.totals = totalsOf(result.pairs, pairing, rules.margin, samples);
    result.leftOut = std::move(pairing.leftOut);
    return result;
}

} // namespace ks
