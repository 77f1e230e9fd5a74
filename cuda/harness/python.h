#pragma once

#include "cuda/harness/wire.h"

namespace ks {

/// Hands the request to the PyTorch script, which writes its messages to this process's standard
/// output. Gives whether the last was a result. Throws RunError where the script could not say why
/// it ended.
bool replayInPython(const wire::Request &request);

} // namespace ks
