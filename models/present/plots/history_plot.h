#pragma once

#include "models/analysis/history/history.h"
#include "models/present/plots/plot.h"

namespace ks {

/// Draws the run's series over time, with its levels, its noise and its changes.
Plot historyPlot(const Run &run, const History &history);

} // namespace ks
