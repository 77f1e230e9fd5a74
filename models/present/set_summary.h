#pragma once

#include "models/analysis/sets/set_comparison.h"
#include "models/present/run_details.h"

namespace ks {

struct SetSummary {
    /// The geometric mean, and how many pairs went each way or had no partner.
    std::vector<Section::Entry> figures;
    /// What the figures cover, and why they name no winner where they do not.
    QString note;

    static SetSummary of(const SetComparison &comparison);
};

QStringList describeLeftOut(const LeftOut &leftOut);
/// Gives a sentence for each of the few totals that grew most.
QStringList describeTotals(const std::vector<ProfileTotal> &totals);
/// What a pair's row says: its verdict or, with a ratio alone, whose time was lower.
QString describeOutcome(const RunPair &pair, double margin);

} // namespace ks
