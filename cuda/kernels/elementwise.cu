#include "cuda/kernels/access.cuh"
#include "cuda/kernels/chain.cuh"
#include "cuda/kernels/kernels.h"

namespace ks::kernels {
namespace {

constexpr int threads = 256;
// Two loads in flight for each thread keep the memory system busy at any occupancy.
constexpr int itemsPerThread = 2;

struct Operand {
    const float *data;
    std::array<std::int64_t, maxRank> strides;
    bool dense;   ///< Its offsets are the output's.
    bool vectors; ///< Four adjacent outputs read one aligned vector.
};

/// Dimensions are listed from the innermost.
struct Arguments {
    Chain chain;
    int rank;
    std::array<std::int64_t, maxRank> sizes;
    std::array<Operand, Chain::maxInputs> inputs;
    std::int64_t count;
    float *out;
};

__device__ std::int64_t offsetOf(const Arguments &a, const Operand &operand, std::int64_t index)
{
    if (operand.dense)
        return index;
    std::int64_t offset = 0;
#pragma unroll 1
    for (int dim = 0; dim + 1 < a.rank; ++dim) {
        const std::int64_t outer = index / a.sizes[dim];
        offset += (index - outer * a.sizes[dim]) * operand.strides[dim];
        index = outer;
    }
    return offset + index * operand.strides[a.rank - 1];
}

template <int Width>
__global__ void __launch_bounds__(threads) elementwiseKernel(const __grid_constant__ Arguments a)
{
    const auto indexOf = [](int item) {
        return ((blockInGrid() * itemsPerThread + item) * threads + threadInBlock()) * Width;
    };
    const auto fetch = [&](int input, float (&to)[itemsPerThread * Width]) {
        const Operand &operand = a.inputs[input];
#pragma unroll
        for (int item = 0; item < itemsPerThread; ++item) {
            if (indexOf(item) >= a.count)
                continue;
            const float *from = operand.data + offsetOf(a, operand, indexOf(item));
            if (operand.vectors) {
                load<Width>(from, &to[item * Width]);
                continue;
            }
#pragma unroll
            for (int i = 0; i < Width; ++i)
                load<1>(from + i * operand.strides[0], &to[item * Width + i]);
        }
    };

    float values[itemsPerThread * Width] = {};
    fetch(0, values);
    run(a.chain, values, fetch);
#pragma unroll
    for (int item = 0; item < itemsPerThread; ++item) {
        if (indexOf(item) < a.count)
            store<Width>(&values[item * Width], a.out + indexOf(item));
    }
}

/// Merges dimensions that every input steps through as one, to save divisions in the kernel.
Arguments describe(const Shape &shape, const std::vector<Strided> &inputs)
{
    Arguments a{};
    for (std::size_t dim = shape.size(); dim-- > 0;) {
        if (shape[dim] == 1)
            continue;
        bool merges = a.rank > 0;
        for (std::size_t i = 0; merges && i < inputs.size(); ++i)
            merges =
                inputs[i].strides[dim] == a.inputs[i].strides[a.rank - 1] * a.sizes[a.rank - 1];
        if (merges) {
            a.sizes[a.rank - 1] *= shape[dim];
            continue;
        }
        for (std::size_t i = 0; i < inputs.size(); ++i)
            a.inputs[i].strides[a.rank] = inputs[i].strides[dim];
        a.sizes[a.rank++] = shape[dim];
    }
    if (a.rank == 0)
        a.sizes[a.rank++] = 1;

    for (std::size_t i = 0; i < inputs.size(); ++i) {
        Operand &operand = a.inputs[i];
        operand.data = inputs[i].data;
        operand.dense = operand.strides[0] == 1;
        operand.vectors = operand.dense && isVectorAligned(operand.data);
        for (int dim = 1; dim < a.rank; ++dim) {
            operand.dense &= operand.strides[dim] == operand.strides[dim - 1] * a.sizes[dim - 1];
            operand.vectors &= operand.strides[dim] % 4 == 0;
        }
    }
    a.count = elementCount(shape);
    return a;
}

} // namespace

void elementwise(cudaStream_t stream, const Chain &chain, const Shape &shape,
                 const std::vector<Strided> &inputs, float *out)
{
    Arguments a = describe(shape, inputs);
    a.chain = chain;
    a.out = out;

    const Operand &first = a.inputs[0];
    if (chain.length == 0 && (a.rank == 2 || a.rank == 3) && first.strides[1] == 1) {
        transpose(stream, {a.rank == 3 ? a.sizes[2] : 1, a.sizes[1], a.sizes[0]}, first.strides[2],
                  first.strides[0], first.data, out);
        return;
    }
    const std::int64_t width = a.sizes[0] % 4 == 0 && isVectorAligned(out) ? 4 : 1;
    launch(width == 4 ? elementwiseKernel<4> : elementwiseKernel<1>,
           divideUp(a.count, width * threads * itemsPerThread), threads, stream, a);
}

} // namespace ks::kernels
