#include "cuda/device/kernel_steps.h"

#include "cuda/device/nvrtc/compiler.h"
#include "cuda/kernels/generator/generator.h"
#include "cuda/kernels/kernels.h"

#include <cuda.h>

namespace ks::device {

static void check(CUresult status, const std::string &call)
{
    // The driver and the runtime number their errors alike.
    check(static_cast<cudaError_t>(status), call);
}

namespace {

using Launch = std::function<void()>;

Launch prepareGenerated(cudaStream_t stream, const Step &step, const StepData &data)
{
    const generator::Source source = generator::generate(step);
    CUmodule loaded = nullptr;
    check(cuModuleLoadData(&loaded, compileCached(source.text, currentArchitecture()).c_str()),
          "Loading " + step.label);
    const std::shared_ptr<CUmod_st> module(loaded, cuModuleUnload);
    CUfunction function = nullptr;
    check(cuModuleGetFunction(&function, loaded, source.name.c_str()), "cuModuleGetFunction");

    const std::shared_ptr<void> scratch = allocate(step.scratchBytes());
    if (scratch)
        check(cudaMemsetAsync(scratch.get(), 0, step.scratchBytes(), stream), "cudaMemsetAsync");
    generator::Tensors tensors{};
    std::ranges::copy(data.buffers, tensors.begin());
    tensors.back() = scratch.get();
    return [stream, &step, module, function, scratch, tensors, blocks = source.blocks,
            threads = source.threads]() mutable {
        void *argument = static_cast<void *>(tensors.data());
        if (const CUresult status = cuLaunchKernel(function, blocks, 1, 1, threads, 1, 1, 0, stream,
                                                   &argument, nullptr))
            check(status, "Launching " + step.label);
    };
}

Launch prepareCub(cudaStream_t stream, const Step &step, const StepData &data)
{
    const auto call = [stream, &step, data](void *scratch, std::size_t bytes) {
        const int count = static_cast<int>(step.inputs[0].view.shape[0]);
        if (const cudaError_t status =
                kernels::callCub(stream, std::get<CubCall>(step.task).kind, scratch, bytes,
                                 data.inputs[0], count, data.outputs[0]))
            check(status, "CUB's " + step.label);
        return bytes;
    };
    const std::size_t bytes = std::max<std::size_t>(call(nullptr, 0), 1);
    const std::shared_ptr<void> scratch = allocate(static_cast<std::int64_t>(bytes));
    return [call, scratch, bytes] { call(scratch.get(), bytes); };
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
        kernels::transpose(stream, *transposition, first.type, data.inputs[0], data.outputs[0]);
    } else if (const auto *depthwise = step.as<Depthwise>()) {
        kernels::depthwise(stream, depthwise->window, first.shape, outShape, floats(0), floats(1),
                           data.inputs.size() > 2 ? floats(2) : nullptr, step.relu, out);
    } else if (const auto *attention = step.as<op::SequenceAttention>()) {
        kernels::sequenceAttention(stream, *attention, first.type, outShape,
                                   attention->keyWidth - first.shape.back(), data.inputs,
                                   data.outputs[0], static_cast<float *>(data.outputs[1]));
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
    if (step.as<fusion::Kernel>())
        return prepareGenerated(stream, step, data);
    if (step.as<CubCall>())
        return prepareCub(stream, step, data);
    return [stream, &step, data] {
        enqueueSpecial(stream, step, data);
        if (const cudaError_t status = cudaGetLastError())
            check(status, "Launching " + step.label);
    };
}

} // namespace ks::device
