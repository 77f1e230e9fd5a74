#pragma once

// Compiles generated kernels with NVRTC. That needs no GPU.

#include <string>

namespace ks::device {

struct Code {
    std::string bytes;
    bool isPtx = false; ///< It is PTX, and no cubin, where the GPU is newer than NVRTC.
};

/// Compiles for an architecture such as `sm_90`. Throws RunnerError.
Code compile(const std::string &source, const std::string &architecture);

/// Compiles likewise, and keeps the code in `$XDG_CACHE_HOME/kernelscope/kernels` for the next
/// time.
std::string compileCached(const std::string &source, const std::string &architecture);

} // namespace ks::device
