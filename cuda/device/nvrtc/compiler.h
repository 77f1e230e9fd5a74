#pragma once

// Compiles generated kernels with NVRTC. That needs no GPU.

#include <string>

namespace ks::device {

struct Code {
    std::string bytes;
    bool isPtx = false; ///< And not a cubin, as the GPU is newer than NVRTC.
};

/// For an architecture such as `sm_90`. Throws RunnerError.
Code compile(const std::string &source, const std::string &architecture);

/// The same, kept in `$XDG_CACHE_HOME/kernelscope/kernels` for the next time.
std::string compileCached(const std::string &source, const std::string &architecture);

} // namespace ks::device
