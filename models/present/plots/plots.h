#pragma once

// The charts of runs, groups, sets and reruns. Each is defined in a file of its own kind.

#include "models/analysis/history/history.h"
#include "models/analysis/sets/set_comparison.h"
#include "models/present/plots/plot.h"
#include "models/rerun/result/summary.h"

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

/// Draws the run, and those of `rows` on the same GPU, under that GPU's datasheet peaks. Work with
/// no FLOPs has no place on a roofline, so such a run gets bandwidth against bytes instead.
Plot rooflinePlot(const Run &run, const Rows &rows);

/// Shows how a run's operation scales on its GPU, under its protocol.
class Sweep {
public:
    explicit Sweep(const Run &run);

    /// Returns the axes that vary. Those that vary alone come first, then those with most sizes.
    QStringList axes() const;
    /// Plots the value against one of those axes, with a line for each implementation.
    Plot plot(const QString &axis) const;

private:
    struct Choice {
        StringId axis = 0;
        std::size_t sizes = 0;
        bool othersHeld = false; ///< Several sizes have all other axes equal to the run's.
    };

    /// Returns the other axes in which a run differs from the selected one.
    std::vector<StringId> differences(const Run &other, StringId axis) const;
    std::vector<Series> linesAlong(const Choice &choice) const;

    Run m_run;
    Rows m_rows;
    std::vector<Choice> m_choices;
};

/// Draws the run's series over time, with its levels, its noise and its changes.
Plot historyPlot(const Run &run, const History &history);

// Charts of two sets' pairs. A mark stands for the pair's candidate.

/// Draws the candidate's time against the baseline's.
Plot scatterPlot(const SetComparison &comparison);
/// Draws each pair's speedup, from the worst to the best.
Plot speedupPlot(const SetComparison &comparison);

/// Draws the reruns of the run, or of the one that it checked, against the reported figure.
Plot rerunHistoryPlot(const Run &run);

/// Draws a row for each case of a rerun, and below them its score beside that of the run which it
/// checked.
Plot casePlot(const Run &checked, const RerunSummary &rerun);

/// Returns whether the run, or the one that it checked, was rerun over a range of sizes.
bool hasScaling(const Run &run);
/// Draws the time of those reruns against the size, with a line for each version of the code.
Plot scalingPlot(const Run &run);

} // namespace ks
