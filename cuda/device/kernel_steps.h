#pragma once

#include "cuda/device/runtime.h"

#include <functional>

namespace ks::device {

/// Gives a function that enqueues one of our own kernels, or of CUB's. `step` must outlive it.
std::function<void()> prepareKernel(cudaStream_t stream, const Step &step, const StepData &data);

} // namespace ks::device
