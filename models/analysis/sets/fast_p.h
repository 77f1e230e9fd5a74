#pragma once

// KernelBench's own score for a set of generated kernels; see docs/opening.md.

#include "models/analysis/sets/set_comparison.h"

namespace ks {

/// One evaluation of one level, against one file of baseline timings on the same GPU.
struct FastP {
    /// The values of p that KernelBench reports.
    static constexpr std::array thresholds = {0.0, 0.5, 0.8, 1.0, 1.5, 2.0};

    QString evaluation, baseline, gpu, level;
    std::int64_t problems = 0;    ///< Those that the baseline timed on this GPU.
    std::int64_t evaluated = 0;   ///< Of those. The others count as failures, as in KernelBench.
    std::vector<double> speedups; ///< Of those that are correct and timed.
    /// Whether both sides are known to have run the same sizes in the same precision.
    bool sizesConfirmed = true;
    // Of the evaluated ones. The first two count as failures.
    std::int64_t onOtherGpus = 0;
    std::int64_t untimed = 0; ///< Correct, and with no time.
    std::int64_t flagged = 0; ///< As `excessive_speedup`. They count, as in KernelBench.

    /// The share of the problems that are correct and more than p times faster.
    double at(double p) const;
};

struct FastPScores {
    std::vector<FastP> scores;
    QStringList unscored; ///< For each evaluation with no score, why.
};

/// Scores each evaluation among the runs against each baseline among them. Only a problem's first
/// sample counts. The sets may be of different catalogs.
FastPScores scoreEvaluations(const std::vector<RunSet> &sets);

} // namespace ks
