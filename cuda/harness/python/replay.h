#pragma once

#include "cuda/harness/python/worker.h"

namespace ks {

/// Times a problem in PyTorch, and perhaps a candidate beside it. Python only carries out the
/// steps of the check and of the sampling loop. Throws RunnerError.
wire::Result replayInPython(Worker &worker, const wire::Request &request,
                            const wire::Replay &replay, Reporter &reporter);

} // namespace ks
