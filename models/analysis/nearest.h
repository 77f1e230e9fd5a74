#pragma once

// Finds the published run that comes nearest to some work that no report names.

#include "models/catalog/run.h"

namespace ks {

struct NearRun {
    Run run;
    /// Counts the doublings between the two in bytes, plus those in FLOPs. The same work has 0.
    double distance = 0;
};

/// Looks among the leaders of the family that the weightiest of the operators belongs to, such as
/// `mm` or `layer_norm`. Of equals it takes one on this GPU, and then the fastest.
std::optional<NearRun> nearestPublished(const Catalog &catalog,
                                        const std::vector<std::string> &operators, const Work &work,
                                        const QString &gpu);

} // namespace ks
