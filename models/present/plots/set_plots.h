#pragma once

// Charts of two sets' pairs. A mark stands for the pair's candidate.

#include "models/analysis/sets/set_comparison.h"
#include "models/present/plots/plot.h"

namespace ks {

/// Draws the candidate's time against the baseline's.
Plot scatterPlot(const SetComparison &comparison);
/// Draws each pair's speedup, from the worst to the best.
Plot speedupPlot(const SetComparison &comparison);

} // namespace ks
