#pragma once

#include "models/rerun/plan/plan.h"

namespace ks {

/// Estimates how long the warm-up and the trials take, and returns nothing where there is no ground
/// for that. `reportedNs` is the time of `reportedGraph`. It is never a measurement.
std::optional<Duration> estimateDuration(const wire::Request &request, const Graph &graph,
                                         const Program &program, const Graph &reportedGraph,
                                         std::optional<double> reportedNs, const QString &gpu);

/// Estimates it for attention in our plain kernel, about which no report says anything.
Duration durationWithOwnAttention(const wire::Request &request, const Program &program,
                                  const QString &gpu);

} // namespace ks
