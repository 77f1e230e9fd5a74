#pragma once

#include "cuda/device/runtime.h"
#include "cuda/wire/notice.h"

#include <functional>

namespace ks::device {

/// Without cuDNN, in the build or on the machine, this throws and says so.
Prepared prepareConvolution(cudaStream_t stream, const Step &step, const StepData &data,
                            bool allowTf32);
/// Gives the workspace of cuDNN's first choice on the current device. Throws likewise.
std::int64_t convolutionWorkspace(const Step &step, bool allowTf32);
/// Gives nothing without cuDNN, or where it has no plan that runs.
std::optional<Prepared> prepareAttention(cudaStream_t stream, const Step &step,
                                         const StepData &data);
/// Gives the workspace of cuDNN's plan for attention, if there is one.
std::optional<std::int64_t> attentionWorkspace(const Step &step);

/// Gives nothing without cuDNN.
std::optional<std::string> cudnnVersionText();

} // namespace ks::device
