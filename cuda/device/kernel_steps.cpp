#include "cuda/device/kernel_steps.h"

#include "cuda/device/runtime.h"
#include "cuda/kernels/kernels.h"

namespace ks::device {

void enqueueKernel(cudaStream_t stream, const Step &step, const std::vector<float *> &inputs,
                   float *out)
{
    const Shape &inShape = step.inputs[0].shape;
    const Shape &outShape = step.output.shape;
    const auto strided = [&](std::size_t input) {
        const View &view = step.inputs[input];
        return kernels::Strided{inputs[input],
                                broadcastStrides(view.shape, view.strides, outShape.size())};
    };
    std::visit(
        Overloaded{
            [&](const op::Elementwise &elementwise) {
                std::vector<kernels::Strided> operands;
                operands.reserve(inputs.size());
                for (std::size_t input = 0; input < inputs.size(); ++input)
                    operands.push_back(strided(input));
                kernels::elementwise(stream, elementwise.chain, outShape, operands, out);
            },
            [&](const op::Reduce &reduce) {
                kernels::reduce(stream, {reduce, {}, {}, {}}, inShape, inputs[0], out);
            },
            [&](const op::FusedReduce &reduce) {
                kernels::reduce(stream, reduce, inShape, inputs[0], out);
            },
            [&](const op::Softmax &) { kernels::softmax(stream, inShape, inputs[0], out); },
            [&](const op::LayerNorm &norm) {
                kernels::layerNorm(stream, inShape, norm.epsilon, inputs[0], inputs[1], inputs[2],
                                   out);
            },
            [&](const op::AvgPool3d &pool) {
                kernels::averagePool(stream, pool.window, inShape, outShape, inputs[0], out);
            },
            [&](const op::Attention &attention) {
                kernels::attention(stream, attention.scale, outShape, step.inputs[1].shape[1],
                                   strided(0), strided(1), strided(2), out);
            },
            [&](const auto &) { throw std::logic_error("there is no kernel for " + step.label); },
        },
        step.operation);
    if (const cudaError_t status = cudaGetLastError())
        check(status, "Launching " + step.label);
}

} // namespace ks::device
