#pragma once

#include "cuda/harness/sampler.h"

namespace ks {

/// Answers one request line. The last message is Devices, Result or Failure; gives false for
/// the latter.
bool serve(std::string_view requestLine, const Send &send);

} // namespace ks
