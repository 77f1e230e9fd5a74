#pragma once

// Compiles generated kernels with NVRTC. That needs no GPU.

#include "cuda/backend/backend.h"

namespace ks::device {

/// Compiles for an architecture such as `sm_90`. Throws RunnerError.
Compiled compile(const std::string &source, const std::string &architecture);

/// Compiles likewise, and keeps what the driver loads in `$XDG_CACHE_HOME/kernelscope/kernels` for
/// the next time.
std::string compileCached(const std::string &source, const std::string &architecture);

} // namespace ks::device
