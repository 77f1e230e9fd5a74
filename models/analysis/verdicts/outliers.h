#pragma once

// A run's mean with and without its far outliers, such as a cold first launch; see
// docs/comparing.md.

#include "models/analysis/verdicts/verdict.h"

#include <vector>

namespace ks {

/// A mean of some of a run's samples.
struct Mean {
    Estimate estimate;
    std::int64_t setAside = 0;
};

struct Means {
    Estimate whole;
    Mean steady; ///< This leaves out all far outliers.
    /// This leaves out only the outliers that come first or alone. Any others recur, and are part
    /// of the work.
    Mean warm;
    /// This is `warm` for a run whose recurring outliers are a fixed share of its samples, as the
    /// largest product of each step is. How far they lie from the rest is then no uncertainty.
    Mean inStrata;
    std::int64_t count = 1;
    std::optional<double> median;

    /// The samples are in the order in which they were taken.
    static Means ofSamples(std::span<const double> samples);
    /// A summary shows only one outlier, which is its maximum.
    static Means ofSummary(const Measurement &measurement);

    double recurringShare() const
    {
        return static_cast<double>(steady.setAside - warm.setAside) / static_cast<double>(count);
    }
};

} // namespace ks
