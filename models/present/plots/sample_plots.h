#pragma once

// How the timings of one run, or of a few, are distributed. Only samples that exist and figures
// that a source gave are drawn, and never a fitted curve.

#include "models/present/plots/plot.h"

namespace ks {

enum class SampleView : std::uint8_t { Histogram, Cumulative, Box, InOrder };
QStringList sampleViewNames();

struct Timings {
    QString name;
    Ink ink = Ink::Accent;
    Measurement stated;     ///< A rerun has no value here, only samples.
    std::vector<double> ns; ///< In the order in which they were taken.
    std::optional<Row> run;
};

bool hasSamples(const std::vector<Timings> &all);
bool statesSpread(const Measurement &stated);

/// All the timings must have one metric, though samples are always times. If none has samples,
/// every view shows the stated figures.
Plot samplePlot(const std::vector<Timings> &all, SampleView view);

} // namespace ks
