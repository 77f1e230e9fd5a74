#pragma once

#include "models/rerun/plan/plan.h"

namespace ks {

/// Sizes as the user types them, such as `batch_size=8` and `dim=256..4096`.
class SizeChoice {
public:
    /// Throws PlanError.
    static SizeChoice parse(const QStringList &terms);

    /// A range doubles from its start, and ends with its end. Without one there is a single step.
    std::vector<RerunOptions> stepsOf(const RerunOptions &options) const;

private:
    Sizes m_sizes;
    std::string m_rangeAxis;
    std::int64_t m_rangeEnd = 0;
};

} // namespace ks
