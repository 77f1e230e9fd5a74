// Takes the place of dnn_steps.cpp where CUDA was found and cuDNN was not.

#include "cuda/device/cudnn/dnn_steps.h"

namespace ks::device {
namespace {

[[noreturn]] void refuse()
{
    throw RunnerError(wire::Status::Unavailable, "built-without-cudnn");
}

} // namespace

Prepared prepareConvolution(cudaStream_t, const Step &, const StepData &, bool)
{
    refuse();
}

std::int64_t convolutionWorkspace(const Step &, bool)
{
    refuse();
}

std::optional<Prepared> prepareAttention(cudaStream_t, const Step &, const StepData &)
{
    return std::nullopt;
}

std::optional<std::int64_t> attentionWorkspace(const Step &)
{
    return std::nullopt;
}

std::optional<std::string> cudnnVersionText()
{
    return std::nullopt;
}

} // namespace ks::device
