#pragma once

#include "models/present/plots/plot.h"

namespace ks {

/// Draws the reruns of the run, or of the one that it checked, against the reported figure.
Plot rerunHistoryPlot(const Run &run);

} // namespace ks
