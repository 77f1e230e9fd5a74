#pragma once

#include "cuda/harness/sampler.h"

namespace ks {

/// Answers the request on standard input, and after `describe` the next one too. The last message
/// is Devices, Result or Failure; gives false for the latter.
bool serve(Reporter &reporter);

} // namespace ks
