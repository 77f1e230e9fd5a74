#pragma once

// KernelBench's own score for a set of generated kernels; see docs/opening.md.

#include "models/analysis/sets/set_comparison.h"

namespace ks {

/// One evaluation of one level, against one file of baseline timings on the same GPU.
struct FastP {
    /// The values of p that KernelBench reports.
    static constexpr std::array thresholds = {0.0, 0.5, 0.8, 1.0, 1.5, 2.0};

    QString evaluation, baseline, gpu, level;
    std::int64_t problems = 0;    ///< The problems that the baseline timed on this GPU.
    std::int64_t evaluated = 0;   ///< The other problems count as failures, as in KernelBench.
    std::vector<double> speedups; ///< One for each problem that is correct and timed.
    /// Whether both sides are known to have run the same sizes in the same precision.
    bool sizesConfirmed = true;
    // These three count evaluated problems. The first two kinds count as failures.
    std::int64_t onOtherGpus = 0;
    std::int64_t untimed = 0; ///< The kernel is correct, but has no time.
    std::int64_t flagged = 0; ///< Flagged `excessive_speedup`, but scored, as in KernelBench.

    /// Returns the share of the problems that are correct and more than p times faster.
    double at(double p) const;
};

struct FastPScores {
    std::vector<FastP> scores;
    QStringList unscored; ///< Says why each evaluation without a score has none.
};

/// Scores each evaluation among the runs against each baseline among them. Only a problem's first
/// sample counts. The sets may be of different catalogs.
FastPScores scoreEvaluations(const std::vector<RunSet> &sets);

} // namespace ks
