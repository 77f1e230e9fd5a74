#pragma once

// KernelIndex's submission bundle: lists of projects, operations, workloads, implementations and
// runs.

#include "models/import/collector.h"

namespace ks {

bool isSubmission(JsonValue value);
void readSubmission(Collector &collector, JsonValue submission);

} // namespace ks
