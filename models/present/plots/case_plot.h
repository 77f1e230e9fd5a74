#pragma once

#include "models/present/plots/plot.h"
#include "models/rerun/result/summary.h"

namespace ks {

/// Draws a row for each case of a rerun, and below them its score beside that of the run which it
/// checked.
Plot casePlot(const Run &checked, const RerunSummary &rerun);

} // namespace ks
