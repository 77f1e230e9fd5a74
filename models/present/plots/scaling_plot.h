#pragma once

#include "models/present/plots/plot.h"

namespace ks {

/// Returns whether the run, or the one that it checked, was rerun over a range of sizes.
bool hasScaling(const Run &run);
/// Draws the time of those reruns against the size, with a line for each version of the code.
Plot scalingPlot(const Run &run);

} // namespace ks
