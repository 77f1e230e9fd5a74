#pragma once

// Compares two sets of runs, workload by workload; see docs/comparing.md.

#include "models/analysis/sets/profile_totals.h"

#include <map>

namespace ks {

struct RunSet {
    const Catalog &catalog;
    Rows rows; ///< In the catalog's order.
};

struct SetComparison {
    std::vector<RunPair> pairs;
    double margin = defaultMargin;

    /// The mean covers every pair that has a ratio, whatever its verdict.
    std::optional<double> geometricMeanRatio;
    std::int64_t ratios = 0;
    std::map<Verdict, std::int64_t> verdicts; ///< Counts only the pairs with both sides.
    std::int64_t onlyBaseline = 0;
    std::int64_t onlyCandidate = 0;
    LeftOut leftOut;
    std::vector<ProfileTotal> totals;
    /// The candidate's runs that have no partner only because their folders are hidden.
    std::vector<Run> unclear;
};

SetComparison compareSets(const RunSet &baseline, const RunSet &candidate,
                          const ComparisonRules &rules, SampleSource samples);

} // namespace ks
