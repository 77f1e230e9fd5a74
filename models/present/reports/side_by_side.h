#pragma once

#include "models/analysis/verdicts/comparison.h"
#include "models/present/figures.h"

namespace ks {

/// A few runs, each judged against the first.
struct SideBySide {
    static constexpr std::size_t mostRuns = 8;

    QString title, subtitle;
    std::vector<Figure> figures; ///< There is one for each run.
    /// This says why runs have no verdict, in one line for each reason.
    QStringList caveats;
    /// Each has a column for every run. One has the conditions that differ, and one the others.
    Sheet differing, shared;

    static SideBySide of(const std::vector<Run> &runs, double margin);
    /// Returns the letter that stands for a run in the figures, the table and the chart.
    static QString letterOf(std::size_t index);
};

} // namespace ks
