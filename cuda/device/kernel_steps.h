#pragma once

#include "cuda/recipe/program.h"

#include <cuda_runtime_api.h>

namespace ks::device {

/// Enqueues a step that is one of our own kernels. The pointers are those of the step's views.
void enqueueKernel(cudaStream_t stream, const Step &step, const std::vector<float *> &inputs,
                   float *out);

} // namespace ks::device
