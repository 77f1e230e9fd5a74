#pragma once

// Runs one call of the work under Nsight Compute; see docs/inspecting.md.

#include "cuda/harness/reporter.h"

namespace ks {

/// Gives the request to another runner under ncu, and sends the report's pages. Throws RunnerError.
wire::Result profileUnderNcu(wire::Request request, Reporter &reporter);

} // namespace ks
