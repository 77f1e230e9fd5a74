#pragma once

#include "cuda/device/cudnn/dnn_graph.h"

namespace ks::device {

/// The identifiers of a convolution's tensors in a variant pack.
enum ConvolutionTensor : std::uint8_t { InputId = 1, WeightId, OutputId, BiasId };

/// Plans the convolution alone, without the step's bias and ReLU. Throws where cuDNN has no engine.
DnnPlan planConvolution(const PlanTarget &target, const Step &step, bool allowTf32,
                        const AdoptPlan &adopt);

/// Plans it with the bias and the ReLU in one kernel. Gives nothing where the step has no bias, or
/// cuDNN has no such engine.
std::optional<DnnPlan> planWithEpilogue(const PlanTarget &target, const Step &step, bool allowTf32,
                                        const AdoptPlan &adopt);

} // namespace ks::device
