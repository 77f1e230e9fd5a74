#pragma once

#include "cuda/harness/worker.h"

namespace ks {

/// Times a problem in PyTorch, and perhaps a candidate beside it. Python only carries out the
/// sampling loop's steps. Throws RunnerError.
wire::Result replayInPython(Worker &worker, const wire::Request &request, Reporter &reporter);

} // namespace ks
