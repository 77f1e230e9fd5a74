#pragma once

// A run's mean with and without its far outliers, such as a cold first launch; see
// docs/comparing.md.

#include "models/analysis/verdict.h"

#include <vector>

namespace ks {

struct Means {
    Estimate whole;
    Estimate steady; ///< It leaves out the outliers, and equals `whole` where there are none.
    std::int64_t count = 1, outliers = 0;
    std::optional<double> median;

    static Means ofSamples(std::vector<double> samples);
    /// A summary shows only one outlier, which is its maximum.
    static Means ofSummary(const Measurement &measurement);

    double outlierShare() const
    {
        return static_cast<double>(outliers) / static_cast<double>(count);
    }
};

} // namespace ks
