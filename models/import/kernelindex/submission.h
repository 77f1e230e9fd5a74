#pragma once

// KernelIndex's submission bundle: lists of projects, operations, workloads, implementations and
// runs.

#include "models/import/collect/collector.h"

namespace ks {

/// This label marks a project named after its implementation, as a submission must have a project.
inline constexpr const char *standInProjectLabel = "kernelscope_stand_in";

bool isSubmission(JsonValue value);
void readSubmission(Collector &collector, JsonValue submission);

} // namespace ks
