#pragma once

// The charts that can be drawn about one run, and which of them suit it.

#include "models/catalog/run.h"
#include "models/present/plots/plot.h"

namespace ks {

/// These numbers are stored in the settings, so they must not change.
enum class RunChart : std::uint8_t {
    Distribution,
    Ranking,
    Spread,
    Record,
    Sweep,
    Roofline,
    Samples,
    Reruns,
    Gpus,
    History,
    Scaling,
    SweepShare,
    GpusShare,
    GpuSweep,
    GpuSweepShare
};

QString titleOf(RunChart chart);
/// Tests quickly whether the chart has something to show for the run.
bool suits(RunChart chart, const Run &run);
/// Returns the chart that says most about the run.
RunChart mainChartOf(const Run &run);

struct DrawnChart {
    Plot plot;
    QStringList options; ///< These are what else it can show, such as the other axes.
};

/// `option` is one of the chart's options, or else the first serves. `found` are the runs that the
/// search finds. Any thread may call this.
DrawnChart draw(RunChart chart, const Run &run, const QString &option, const Rows &found,
                double margin);

} // namespace ks
