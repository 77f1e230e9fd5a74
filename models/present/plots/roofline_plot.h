#pragma once

#include "models/present/plots/plot.h"

namespace ks {

/// Draws the run, and those of `rows` on the same GPU, under that GPU's datasheet peaks. Work with
/// no FLOPs has no place on a roofline, so such a run gets bandwidth against bytes instead.
Plot rooflinePlot(const Run &run, const Rows &rows);

} // namespace ks
