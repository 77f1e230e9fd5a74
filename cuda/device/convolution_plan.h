#pragma once

#include "cuda/device/dnn_descriptor.h"

namespace ks::device {

/// The GPU to plan for: a live handle or, where there is no GPU, a device-property descriptor.
using PlanTarget = std::variant<cudnnHandle_t, DnnDescriptor>;

struct ConvolutionPlan {
    /// The identifiers of the tensors in a variant pack.
    enum Tensor : std::uint8_t { Input = 1, Weight, Output };

    DnnDescriptor descriptor;
    std::int64_t engine = 0;
    std::int64_t workspaceBytes = 0;
    bool tensorCores = false;
    int skippedForMemory = 0; ///< Engines that cuDNN liked better, but whose workspace did not fit.
};

/// Plans a transposed convolution as PyTorch does by default: the first engine of cuDNN's
/// heuristics that keeps the precision and whose workspace fits, with no autotuning.
ConvolutionPlan planConvolution(const PlanTarget &target, const Step &step, bool allowTf32,
                                std::int64_t workspaceLimit);

} // namespace ks::device
