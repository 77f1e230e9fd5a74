#pragma once

// What a run allocates on a GPU. The explorer's plan and the runner both go by these figures.

#include "cuda/wire/wire.h"

namespace ks {

/// The size of a workspace limits the algorithms that a library may choose, and so can change the
/// time. Both libraries use one allocation, as they never run at once.
struct ProductWorkspaces {
    std::int64_t blas = 0;
    std::int64_t blasLt = 0;

    /// What PyTorch of that version gives them on a GPU such as `sm_90`. With no version, the
    /// newest.
    static ProductWorkspaces of(const std::string &pytorch, const std::string &architecture);
    std::int64_t bytesFor(const Program &program) const;
};

/// What is overwritten before each trial: nothing for a warm cache.
std::int64_t flushBytesFor(const wire::Request &request, const wire::Device &device);

/// Leaves cuDNN's workspace unknown. Only cuDNN can tell it, on the GPU, and whether it has a plan
/// for attention.
wire::Memory planMemory(const Program &program, const wire::Request &request,
                        const std::optional<wire::Device> &device);

} // namespace ks
