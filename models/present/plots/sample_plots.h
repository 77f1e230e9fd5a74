#pragma once

// How the timings of one run, or of a few, are distributed. Only samples that exist and figures
// that a source gave are drawn, and never a fitted curve.

#include "models/catalog/run.h"
#include "models/present/plots/plot.h"

namespace ks {

enum class SampleView : std::uint8_t { Dots, Histogram, Cumulative, InOrder };

QStringList sampleViewNames();

struct Timings {
    QString name;
    Ink ink = Ink::Accent;
    Measurement stated;     ///< A rerun has no value here, only samples.
    std::vector<double> ns; ///< In the order in which they were taken.
    std::optional<Row> run;
    QString detail; ///< It stands under the name, in place of the count of samples.

    /// Returns the run's stated figures and raw samples, in blue or, for a rerun, in orange.
    static Timings of(const Run &run, const QString &name);
};

bool hasSamples(const std::vector<Timings> &all);
bool statesSpread(const Measurement &stated);

/// The timings must all be times, or all have one metric. If none has samples, every view shows
/// the stated figures as Dots does: on a row for each, as a slim box with whiskers.
Plot samplePlot(const std::vector<Timings> &all, SampleView view);

/// From this many values on, a swarm of dots becomes a histogram.
inline constexpr std::size_t mostDots = 600;
/// Counts the sorted values in bins that span `range`, as many as suit `most` values. The columns
/// stand on 0.
std::vector<Mark> columnsOf(std::span<const double> sorted, std::size_t most, Interval range,
                            bool logarithmic, const PlotAxis &axis);

} // namespace ks
