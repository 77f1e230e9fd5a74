#pragma once

#include "cuda/harness/measure.h"

namespace ks {

/// Checks a kernel of the user's, and times it in turns with our own implementation of the
/// request's recipe; see docs/kernels.md. Where a check fails after the timing, the samples do not
/// count. Throws RunnerError and RecipeError.
wire::Result measureKernel(Backend &backend, int device, const wire::Request &request,
                           UsersKernel kernel, Reporter &reporter,
                           double checkWork = defaultCheckWork);

} // namespace ks
