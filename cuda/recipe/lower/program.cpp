#include "cuda/recipe/lower/program.h"

#include <numeric>

namespace ks {

std::int64_t Step::scratchBytes() const
{
    if (const auto *call = as<CubCall>()) {
        // A sort takes a second array. The rest is the state of each tile, or each block's bins.
        const std::int64_t bytes = inputs[0].view.bytes();
        if (call->kind == CubCall::Kind::Sort)
            return bytes + bytes / 8 + (1 << 20);
        return call->kind == CubCall::Kind::Histogram ? 8 << 20 : bytes / 256 + (1 << 20);
    }
    if (as<op::ScaledMatmul>()) {
        // The scratch holds the scales in cuBLASLt's layout, padded to tiles of 128 by 4.
        std::int64_t bytes = 0;
        for (const View &scales : {inputs[2].view, inputs[3].view}) {
            const std::size_t rows = scales.shape.size() - 2;
            bytes += bytesOf(scales.type, product(scales.shape, 0, rows) *
                                              divideUp(scales.shape[rows], 128) *
                                              divideUp(scales.shape.back(), 4) * 512);
        }
        return bytes;
    }
    const auto *kernel = as<fusion::Kernel>();
    return kernel ? kernel->scratchBytes() : 0;
}

bool Step::isAttentionForCudnn() const
{
    const auto *attention = as<op::SequenceAttention>();
    // cuDNN reads rows in units of 16 bytes.
    return attention && isNarrowFloat(inputs[0].view.type) &&
           !attention->inputFor(op::SequenceAttention::Role::SecondKey) &&
           attention->keyWidth % 8 == 0 && attention->valueWidth % 8 == 0;
}

void Program::assignAllocations()
{
    const std::size_t forever = steps.size();
    std::vector<std::size_t> lastUse(buffers.size(), 0);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        for (const std::vector<StepTensor> *tensors :
             {&steps[index].inputs, &steps[index].outputs}) {
            for (const StepTensor &tensor : *tensors)
                lastUse[tensor.view.buffer] = index;
        }
    }
    for (const View &output : outputs)
        lastUse[output.buffer] = forever;

    std::vector<std::size_t> busyUntil;
    std::vector<bool> placed(buffers.size(), false);
    const auto place = [&](std::size_t id, std::size_t from, std::size_t until) {
        const std::int64_t bytes = buffers[id].bytes();
        std::size_t best = busyUntil.size();
        for (std::size_t i = 0; i < busyUntil.size(); ++i) {
            // A small buffer in a large allocation would force another large one later, unless
            // none is to come.
            const std::int64_t size = allocations[i];
            if (busyUntil[i] < from && size >= bytes && (size <= 2 * bytes || until == forever) &&
                (best == busyUntil.size() || size < allocations[best])) {
                best = i;
            }
        }
        if (best == busyUntil.size()) {
            busyUntil.emplace_back();
            allocations.push_back(bytes);
        }
        busyUntil[best] = until;
        buffers[id].allocation = static_cast<int>(best);
        placed[id] = true;
    };
    for (std::size_t id = 0; id < buffers.size(); ++id) {
        if (buffers[id].fill)
            place(id, 0, forever);
    }
    for (std::size_t index = 0; index < steps.size(); ++index) {
        for (const StepTensor &tensor : steps[index].outputs) {
            if (!placed[tensor.view.buffer])
                place(tensor.view.buffer, index, lastUse[tensor.view.buffer]);
        }
    }
}

std::int64_t Program::peakBytes() const
{
    std::int64_t bytes = std::accumulate(allocations.begin(), allocations.end(), std::int64_t{0});
    for (const Step &step : steps)
        bytes += step.scratchBytes();
    return bytes;
}

bool Program::belongsToOneCall(int allocation) const
{
    return std::ranges::any_of(buffers,
                               [&](const Buffer &buffer) {
                                   return buffer.fill && buffer.allocation == allocation;
                               }) ||
           std::ranges::any_of(outputs, [&](const View &output) {
               return buffers[output.buffer].allocation == allocation;
           });
}

std::int64_t Program::bytesOfOneCall() const
{
    std::int64_t bytes = peakBytes();
    for (int allocation = 0; allocation < std::ssize(allocations); ++allocation)
        bytes -= belongsToOneCall(allocation) ? 0 : allocations[allocation];
    return bytes;
}

std::int64_t Program::bytesMoved() const
{
    std::int64_t bytes = 0;
    for (const Step &step : steps)
        bytes += step.bytesMoved;
    return bytes;
}

} // namespace ks
