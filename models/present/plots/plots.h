#pragma once

// The charts of runs, groups, sets and reruns. Each is defined in a file of its own kind.

#include "models/analysis/history/history.h"
#include "models/analysis/sets/set_comparison.h"
#include "models/present/plots/sample_plots.h"
#include "models/rerun/result/summary.h"

namespace ks {

/// Draws the best `most` ranked runs of the run's group as bars. If the run is not among them, it
/// takes the last place.
Plot rankingPlot(const Run &run, int most);
/// Draws the run's whole group with its floor: a small one as a row for each run, a larger one as a
/// dot for each, and a very large one as a histogram.
Plot groupPlot(const Run &run);
/// Draws each GPU's best run of the workload as a bar.
Plot gpuPlot(const Run &run, Measure measure);
/// Draws the group's runs by date, with a line for the best time so far.
Plot recordPlot(const Run &run);
/// Draws the times of any runs, as a cumulative curve for each GPU.
Plot querySpreadPlot(const Catalog &catalog, const Rows &rows);

/// Draws the run, and those of `rows` on the same GPU, under that GPU's datasheet peaks. Work with
/// no FLOPs has no place on a roofline, so such a run gets bandwidth against bytes instead.
Plot rooflinePlot(const Run &run, const Rows &rows);

/// Shows how a run's operation scales.
class Sweep {
public:
    /// A line follows each implementation on the run's GPU and under its protocol, only the best of
    /// those, or each GPU's best.
    enum class Lines : std::uint8_t { Implementations, Best, Gpus };

    Sweep(const Run &run, Lines lines);

    /// Returns the axes that vary, the most telling first. Where several vary together, the work
    /// itself is offered as an axis.
    QStringList axes() const;
    Plot plot(const QString &axis, Measure measure) const;

private:
    struct Choice {
        StringId axis = 0; ///< It is 0 for the work.
        std::size_t sizes = 0;
        bool othersHeld = false; ///< Several sizes have all other axes equal to the run's.
    };

    std::optional<double> positionOf(const Run &run, StringId axis) const;
    void addChoices();
    /// Returns the other axes in which a run differs from the selected one.
    std::vector<StringId> differences(const Run &other, StringId axis) const;
    std::vector<Series> linesAlong(const Choice &choice, Measure measure) const;
    void explain(Plot &plot, const Choice &choice, std::size_t lines) const;

    Run m_run;
    Lines m_lines;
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

/// Draws a rerun's samples. The report joins them only where it timed the same work on a GPU, with
/// the margin as a band if the two can be judged against each other.
Plot rerunPlot(const Run &checked, const RerunSummary &rerun, SampleView view,
               std::optional<double> margin);

/// Draws the timings of runs that are being compared, on one axis, under their letters.
Plot comparisonPlot(const std::vector<Run> &runs, SampleView view);

/// Draws a row for each case of a rerun, and below them its score beside that of the run which it
/// checked.
Plot casePlot(const Run &checked, const RerunSummary &rerun);

/// Returns whether the run, or the one that it checked, was rerun over a range of sizes.
bool hasScaling(const Run &run);
/// Draws the time of those reruns against the size, with a line for each version of the code.
Plot scalingPlot(const Run &run);

} // namespace ks
