#include "cuda/device/kernel_steps.h"

#include "cuda/kernels/kernels.h"

namespace ks::device {
namespace {

using Launch = std::function<void()>;

Launch prepareGeneral(cudaStream_t stream, const Step &step, const StepData &data)
{
    check(kernels::prepareGeneral(), "Reserving shared memory");
    std::shared_ptr<void> scratch;
    if (const std::int64_t bytes = step.scratchBytes()) {
        scratch = allocate(bytes);
        check(cudaMemsetAsync(scratch.get(), 0, bytes, stream), "cudaMemsetAsync");
    }
    return [stream, &step, buffers = data.buffers, scratch] {
        kernels::general(stream, std::get<fusion::Kernel>(step.task), buffers, scratch.get());
    };
}

void enqueueSpecial(cudaStream_t stream, const Step &step, const StepData &data)
{
    const View &first = step.inputs[0].view;
    const Shape &outShape = step.outputs[0].view.shape;
    const auto floats = [&](std::size_t input) {
        return static_cast<const float *>(data.inputs[input]);
    };
    auto *out = static_cast<float *>(data.outputs[0]);
    if (const auto *transposition = step.as<Transposition>()) {
        kernels::transpose(stream, *transposition, floats(0), out);
    } else if (const auto *depthwise = step.as<Depthwise>()) {
        kernels::depthwise(stream, depthwise->window, first.shape, outShape, floats(0), floats(1),
                           out);
    } else if (const auto *pool = step.as<op::Pool>()) {
        kernels::pool(
            stream, *pool, first, outShape, data.inputs[0], data.outputs[0],
            static_cast<std::int64_t *>(data.outputs.size() > 1 ? data.outputs[1] : nullptr));
    } else {
        const auto strided = [&](std::size_t input) {
            return kernels::Strided{floats(input), step.inputs[input].view.strides};
        };
        kernels::attention(stream, std::get<op::Attention>(step.task).scale, outShape,
                           step.inputs[1].view.shape[1], strided(0), strided(1), strided(2), out);
    }
}

} // namespace

std::function<void()> prepareKernel(cudaStream_t stream, const Step &step, const StepData &data)
{
    Launch launch = [stream, &step, data] { enqueueSpecial(stream, step, data); };
    if (step.as<fusion::Kernel>())
        launch = prepareGeneral(stream, step, data);
    return [launch, &step] {
        launch();
        if (const cudaError_t status = cudaGetLastError())
            check(status, "Launching " + step.label);
    };
}

} // namespace ks::device
