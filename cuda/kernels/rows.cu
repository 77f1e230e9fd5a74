// Operators that normalise each row of a matrix. A row belongs to a warp, or to several for a long
// one. Passes after the first find it in cache, as they follow at once in the same threads.

#include "cuda/kernels/access.cuh"
#include "cuda/kernels/kernels.h"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>

namespace ks::kernels {
namespace {

constexpr int leastThreads = 256;
constexpr int mostThreads = 1024;

struct Arguments {
    const float *in;
    const float *weight;
    const float *bias;
    float *out;
    std::int64_t rows, length;
    int threadsPerRow;
    float epsilon;
};

/// One thread's share of one row.
template <int Width> class Row {
public:
    __device__ explicit Row(const Arguments &a) : m_in(a.in), m_threads(a.threadsPerRow)
    {
        const std::int64_t row = (blockInGrid() * blockDim.x + threadInBlock()) / m_threads;
        m_start = row * a.length;
        // Threads past the last row have nothing to read, but still take part in reduce().
        m_length = row < a.rows ? a.length : 0;
    }

    __device__ std::int64_t start() const { return m_start; }

    template <typename Visit> __device__ void forEach(Visit visit) const
    {
        const int first = threadInBlock() % m_threads * Width;
        const int step = m_threads * Width;
#pragma unroll 4
        for (std::int64_t at = first; at < m_length; at += step) {
            float values[Width];
            load<Width>(m_in + m_start + at, values);
            visit(at, values);
        }
    }

    /// Combines one value from each of the row's threads, and gives all of them the result.
    template <typename Combine> __device__ float reduce(float value, Combine combine) const
    {
        __shared__ float ofWarp[mostThreads / warpLanes];

#pragma unroll
        for (int distance = warpLanes / 2; distance > 0; distance /= 2)
            value = combine(value, __shfl_xor_sync(wholeWarp, value, distance));
        if (m_threads == warpLanes)
            return value;
        if (threadInBlock() % warpLanes == 0)
            ofWarp[threadInBlock() / warpLanes] = value;
        __syncthreads();
        const int warps = m_threads / warpLanes;
        const int firstWarp = threadInBlock() / m_threads * warps;
        value = ofWarp[firstWarp];
        for (int warp = 1; warp < warps; ++warp)
            value = combine(value, ofWarp[firstWarp + warp]);
        __syncthreads(); // The next reduction writes the same memory.
        return value;
    }

    __device__ float sum(float value) const
    {
        return reduce(value, [](float a, float b) { return a + b; });
    }

private:
    const float *m_in;
    int m_threads;
    std::int64_t m_start;
    std::int64_t m_length;
};

template <int Width> __global__ void __launch_bounds__(mostThreads) softmaxKernel(const Arguments a)
{
    const Row<Width> row(a);
    // One pass finds both: the sum is rescaled whenever the largest value grows.
    float largest = -FLT_MAX;
    float sum = 0;
    row.forEach([&](std::int64_t, const float (&values)[Width]) {
        const float before = largest;
#pragma unroll
        for (int i = 0; i < Width; ++i)
            largest = fmaxf(largest, values[i]);
        sum *= expf(before - largest);
#pragma unroll
        for (int i = 0; i < Width; ++i)
            sum += expf(values[i] - largest);
    });
    const float rowLargest = row.reduce(largest, [](float x, float y) { return fmaxf(x, y); });
    const float scale = 1 / row.sum(sum * expf(largest - rowLargest));
    row.forEach([&](std::int64_t at, float (&values)[Width]) {
#pragma unroll
        for (int i = 0; i < Width; ++i)
            values[i] = expf(values[i] - rowLargest) * scale;
        store<Width>(values, a.out + row.start() + at);
    });
}

template <int Width>
__global__ void __launch_bounds__(mostThreads) layerNormKernel(const Arguments a)
{
    const Row<Width> row(a);
    const auto meanOf = [&](auto term) {
        float sum = 0;
        row.forEach([&](std::int64_t, const float (&values)[Width]) {
#pragma unroll
            for (int i = 0; i < Width; ++i)
                sum += term(values[i]);
        });
        return row.sum(sum) / static_cast<float>(a.length);
    };
    const float mean = meanOf([](float value) { return value; });
    const float variance = meanOf([=](float value) { return (value - mean) * (value - mean); });
    const float scale = 1 / sqrtf(variance + a.epsilon);
    row.forEach([&](std::int64_t at, float (&values)[Width]) {
        float weights[Width];
        float biases[Width];
        load<Width>(a.weight + at, weights);
        load<Width>(a.bias + at, biases);
#pragma unroll
        for (int i = 0; i < Width; ++i)
            values[i] = (values[i] - mean) * scale * weights[i] + biases[i];
        store<Width>(values, a.out + row.start() + at);
    });
}

using Kernel = void (*)(Arguments);

void launchRows(cudaStream_t stream, Kernel vectorKernel, Kernel scalarKernel, const Shape &shape,
                Arguments a)
{
    a.length = shape.back();
    a.rows = elementCount(shape) / a.length;
    const bool vectors =
        a.length % 4 == 0 &&
        std::ranges::all_of(std::array<const float *, 4>{a.in, a.weight, a.bias, a.out},
                            isVectorAligned);
    // About four accesses for each thread.
    const std::uint64_t wanted = divideUp(a.length, vectors ? 16 : 4);
    a.threadsPerRow =
        static_cast<int>(std::bit_ceil(std::clamp<std::uint64_t>(wanted, warpLanes, mostThreads)));
    const int threads = std::max(a.threadsPerRow, leastThreads);
    launch(vectors ? vectorKernel : scalarKernel, divideUp(a.rows, threads / a.threadsPerRow),
           threads, stream, a);
}

} // namespace

void softmax(cudaStream_t stream, const Shape &shape, const float *in, float *out)
{
    launchRows(stream, softmaxKernel<4>, softmaxKernel<1>, shape,
               {in, nullptr, nullptr, out, 0, 0, 0, 0});
}

void layerNorm(cudaStream_t stream, const Shape &shape, float epsilon, const float *in,
               const float *weight, const float *bias, float *out)
{
    launchRows(stream, layerNormKernel<4>, layerNormKernel<1>, shape,
               {in, weight, bias, out, 0, 0, 0, epsilon});
}

} // namespace ks::kernels
