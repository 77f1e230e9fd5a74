#pragma once

// KernelIndex's submission bundle: lists of projects, operations, workloads, implementations and
// runs.

#include "models/import/collect/collector.h"

namespace ks {

/// Marks a project that only has its implementation's name, as a submission needs one.
inline constexpr const char *standInProjectLabel = "kernelscope_stand_in";

bool isSubmission(JsonValue value);
void readSubmission(Collector &collector, JsonValue submission);

} // namespace ks
