#pragma once

#include "models/present/plots/plot.h"

namespace ks {

/// Draws the best `most` ranked runs of the run's group as bars. If the run is not among them, it
/// takes the last place.
Plot rankingPlot(const Run &run, int most);
/// Shows where a run with no spread of its own stands: as a histogram of a large group, as bars for
/// a small one, and for a lone run as its time beside its floor.
Plot standingPlot(const Run &run);
/// Draws each GPU's best run of the workload, as bars of the time or of the share of the limit.
Plot gpuPlot(const Run &run, bool showsShare);
/// Draws every ranked run of the group, from the best to the worst.
Plot groupSpreadPlot(const Run &run);
/// Returns whether the group's ranked runs come from several implementations.
bool hasRivals(const Run &run);
/// Draws the group's runs by date, with a line for the best time so far.
Plot recordPlot(const Run &run);
/// Draws the times of any runs, as a cumulative curve for each GPU.
Plot querySpreadPlot(const Catalog &catalog, const Rows &rows);

/// Returns the operation, workload and GPU, for a title.
QString describeGroup(const Run &run);

} // namespace ks
