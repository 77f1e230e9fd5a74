#pragma once

#include "models/analysis/verdicts/comparison.h"
#include "models/present/plots/sample_plots.h"

namespace ks {

/// A few runs field by field, each judged against the first.
struct SideBySide {
    struct Line {
        QString label;
        QStringList values; ///< One for each run; empty where a run does not have the field.

        bool differs() const { return values.count(values.first()) != values.size(); }
    };

    static constexpr std::size_t mostRuns = 8;

    std::vector<Run> runs;
    std::vector<Comparison> comparisons; ///< One for each run; the baseline's is empty.
    std::vector<Line> lines;
    /// The runs whose values mean the same as the baseline's, on one axis.
    std::vector<Timings> timings;

    static SideBySide of(std::vector<Run> runs, double margin);
    /// Returns the letter that stands for a run in the table and the chart.
    static QString letterOf(std::size_t index);
};

} // namespace ks
