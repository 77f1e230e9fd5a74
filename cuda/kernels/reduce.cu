#include "cuda/kernels/access.cuh"
#include "cuda/kernels/chain.cuh"
#include "cuda/kernels/kernels.h"

#include <algorithm>
#include <bit>

namespace ks::kernels {
namespace {

constexpr int threads = 256;
constexpr int rowsPerThread = 8;
static_assert(op::FusedReduce::maxSpreadLength <= std::int64_t{threads} * rowsPerThread);

/// The input is [outer, length, inner]. A column is `Width` adjacent elements of `inner` for one
/// `outer`. A block takes `lanes` adjacent columns, so warps read whole lines, and shares each
/// column's rows among `threads / lanes` parts.
struct Arguments {
    Chain before;
    Chain after;
    Instruction spread;
    const float *in;
    float *out;
    std::int64_t columns, length, inner;
    int lanes;
    float scale;
};

/// Adds up the parts of each column. Every thread gets its column's total.
template <int Width> __device__ void sumParts(float (&sums)[Width], int lanes)
{
    __shared__ float partial[Width][threads];

    const int thread = threadInBlock();
#pragma unroll
    for (int i = 0; i < Width; ++i)
        partial[i][thread] = sums[i];
    __syncthreads();
    for (int half = threads / 2; half >= lanes; half /= 2) {
        if (thread < half) {
#pragma unroll
            for (int i = 0; i < Width; ++i)
                partial[i][thread] += partial[i][thread + half];
        }
        __syncthreads();
    }
#pragma unroll
    for (int i = 0; i < Width; ++i)
        sums[i] = partial[i][thread % lanes];
}

/// With `Spread` a column fits the registers of its threads, and is written out from there.
template <int Width, bool Spread>
__global__ void __launch_bounds__(threads, 2) reduceKernel(const __grid_constant__ Arguments a)
{
    const std::int64_t parts = threads / a.lanes;
    const std::int64_t part = threadInBlock() / a.lanes;
    const std::int64_t column = blockInGrid() * a.lanes + threadInBlock() % a.lanes;
    const std::int64_t outer = column * Width / a.inner;
    const std::int64_t top = outer * (a.length - 1) * a.inner + column * Width;
    // Threads past the last column have no rows, but still take part in the barriers.
    const std::int64_t length = column < a.columns ? a.length : 0;

    float held[rowsPerThread][Width] = {};
    float sums[Width] = {};
    for (std::int64_t first = part; first < length; first += parts * rowsPerThread) {
#pragma unroll
        for (int row = 0; row < rowsPerThread; ++row) {
            if (first + row * parts < length)
                load<Width>(a.in + top + (first + row * parts) * a.inner, held[row]);
        }
#pragma unroll
        for (int row = 0; row < rowsPerThread; ++row) {
            if (first + row * parts >= length)
                continue;
            float terms[Width];
#pragma unroll
            for (int i = 0; i < Width; ++i)
                terms[i] = held[row][i];
            run(a.before, terms);
#pragma unroll
            for (int i = 0; i < Width; ++i)
                sums[i] += terms[i];
        }
    }

    sumParts(sums, a.lanes);
#pragma unroll
    for (int i = 0; i < Width; ++i)
        sums[i] *= a.scale;
    run(a.after, sums);

    if constexpr (Spread) {
#pragma unroll
        for (int row = 0; row < rowsPerThread; ++row) {
            if (part + row * parts < length) {
                apply(a.spread, held[row], sums);
                store<Width>(held[row], a.out + top + (part + row * parts) * a.inner);
            }
        }
    } else if (part == 0 && length > 0) {
        store<Width>(sums, a.out + column * Width);
    }
}

int lanesFor(const Arguments &a, std::int64_t columnsPerRow, bool spread)
{
    const auto powerOfTwo = [](std::int64_t count) {
        return static_cast<int>(
            std::bit_ceil<std::uint64_t>(std::min<std::int64_t>(count, threads)));
    };
    const int holdingAll = threads / powerOfTwo(divideUp(a.length, rowsPerThread));
    // Eight lanes of vectors are one 128-byte line. Narrower rows follow each other in memory.
    return spread ? holdingAll : std::max(holdingAll, std::min(powerOfTwo(columnsPerRow), 8));
}

} // namespace

void reduce(cudaStream_t stream, const op::FusedReduce &reduction, const Shape &inShape,
            const float *in, float *out)
{
    const int dim = reduction.reduce.dim;
    const bool spread = reduction.spread.has_value();
    Arguments a{};
    a.before = reduction.before;
    a.after = reduction.after;
    a.spread = reduction.spread.value_or(Instruction());
    a.in = in;
    a.out = out;
    a.length = inShape[dim];
    a.inner = product(inShape, dim + 1, inShape.size());
    a.scale = reduction.reduce.mean ? 1 / static_cast<float>(a.length) : 1;

    const bool vectors = a.inner % 4 == 0 && isVectorAligned(in) && isVectorAligned(out);
    const std::int64_t columnsPerRow = vectors ? a.inner / 4 : a.inner;
    a.columns = product(inShape, 0, dim) * columnsPerRow;
    a.lanes = lanesFor(a, columnsPerRow, spread);
    const auto kernel = vectors ? (spread ? reduceKernel<4, true> : reduceKernel<4, false>)
                                : (spread ? reduceKernel<1, true> : reduceKernel<1, false>);
    launch(kernel, divideUp(a.columns, a.lanes), threads, stream, a);
}

} // namespace ks::kernels
