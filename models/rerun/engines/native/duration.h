#pragma once

#include "models/rerun/plan/plan.h"

namespace ks {

/// How long the warm-up and the trials of a plan are likely to take; nothing where there is no
/// ground for saying. `reportedNs` is the time of `reportedGraph`. It is never a measurement.
std::optional<Duration> estimateDuration(const wire::Request &request, const Graph &graph,
                                         const Program &program, const Graph &reportedGraph,
                                         std::optional<double> reportedNs, const QString &gpu);

/// For a program whose attention runs in our plain kernel, which no report says anything about.
Duration durationWithOwnAttention(const wire::Request &request, const Program &program,
                                  const QString &gpu);

} // namespace ks
