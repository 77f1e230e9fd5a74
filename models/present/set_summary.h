#pragma once

#include "models/analysis/sets/set_comparison.h"
#include "models/present/run_details.h"

namespace ks {

struct SetSummary {
    /// These are the geometric-mean speedup, and the counts of faster, slower and same pairs.
    std::vector<Section::Entry> figures;
    /// The note says what the figures cover, has the other counts, and says why any pairs have no
    /// verdict.
    QString note;

    static SetSummary of(const SetComparison &comparison);
};

QStringList describeLeftOut(const LeftOut &leftOut);
/// Gives a sentence for each of the few totals that grew most.
QStringList describeTotals(const std::vector<ProfileTotal> &totals);
/// Returns a pair's verdict or, if it has only a ratio, whose time was lower.
QString describeOutcome(const RunPair &pair, double margin);

} // namespace ks
