#include "cuda/kernels/access.cuh"
#include "cuda/kernels/kernels.h"

namespace ks::kernels {
namespace {

constexpr int threads = 256;
constexpr int planesPerThread = 4;

struct Extent {
    std::int64_t depth, height, width;
};

struct Arguments {
    const float *in;
    float *out;
    Extent from, to;
    Window window;
    std::int64_t items; ///< One for each thread.
    float scale;
};

/// Any window: a thread gives one output along the width.
struct AnyRow {
    static constexpr int outputs = 1;
    static constexpr int fixedSize = 0;

    __device__ static void add(const Arguments &a, const float *row, std::int64_t x, float *sums)
    {
        const std::int64_t left = x * a.window.stride - a.window.padding;
        for (std::int64_t at = left; at < left + a.window.size; ++at) {
            if (at >= 0 && at < a.from.width)
                sums[0] += __ldg(row + at);
        }
    }
};

/// Stride 2 with a window of 2, or of 3 with padding 1: a thread gives two outputs from one
/// vector, and for the wider window from the element before it, which a neighbour also fetches.
template <int Size> struct HalvingRow {
    static constexpr int outputs = 2;
    static constexpr int fixedSize = Size;

    __device__ static void add(const Arguments &, const float *row, std::int64_t x, float *sums)
    {
        float values[4];
        load<4>(row + 2 * x, values);
        sums[0] += values[0] + values[1];
        sums[1] += values[2] + values[3];
        if constexpr (Size == 3) {
            sums[0] += x > 0 ? __ldg(row + 2 * x - 1) : 0;
            sums[1] += values[1];
        }
    }
};

template <typename Row>
__device__ void addPlane(const Arguments &a, const float *plane, std::int64_t top, std::int64_t x,
                         float *sums)
{
    const auto addRow = [&](std::int64_t y) {
        if (y >= 0 && y < a.from.height)
            Row::add(a, plane + y * a.from.width, x, sums);
    };
    if constexpr (Row::fixedSize > 0) {
#pragma unroll
        for (int y = 0; y < Row::fixedSize; ++y)
            addRow(top + y);
    } else {
        for (std::int64_t y = 0; y < a.window.size; ++y)
            addRow(top + y);
    }
}

/// Adjacent threads take adjacent outputs of a row. Each walks down the depth for several
/// outputs, and sums a plane once for all the windows that overlap there.
template <typename Row> __global__ void __launch_bounds__(threads) poolKernel(const Arguments a)
{
    const std::int64_t item = blockInGrid() * threads + threadInBlock();
    if (item >= a.items)
        return;
    const std::int64_t itemsPerRow = a.to.width / Row::outputs;
    const std::int64_t slabs = divideUp(a.to.depth, planesPerThread);
    const std::int64_t row = item / itemsPerRow;
    const std::int64_t slab = row / a.to.height;
    const std::int64_t volume = slab / slabs;
    const std::int64_t x = (item - row * itemsPerRow) * Row::outputs;
    const std::int64_t y = row - slab * a.to.height;
    const std::int64_t z = (slab - volume * slabs) * planesPerThread;

    // A window's figures are below 2^16, so positions within one thread's reach fit an int.
    const auto size = static_cast<int>(a.window.size);
    const auto stride = static_cast<int>(a.window.stride);
    const std::int64_t front = z * stride - a.window.padding;
    const std::int64_t top = y * stride - a.window.padding;
    float sums[planesPerThread][Row::outputs] = {};
    for (int step = 0; step < (planesPerThread - 1) * stride + size; ++step) {
        if (front + step < 0 || front + step >= a.from.depth)
            continue;
        const std::int64_t plane = volume * a.from.depth + front + step;
        float planeSums[Row::outputs] = {};
        addPlane<Row>(a, a.in + plane * a.from.height * a.from.width, top, x, planeSums);
#pragma unroll
        for (int out = 0; out < planesPerThread; ++out) {
            const bool covered = step >= out * stride && step < out * stride + size;
#pragma unroll
            for (int i = 0; i < Row::outputs; ++i)
                sums[out][i] += covered ? planeSums[i] : 0;
        }
    }

#pragma unroll
    for (int out = 0; out < planesPerThread; ++out) {
        if (z + out >= a.to.depth)
            continue;
#pragma unroll
        for (int i = 0; i < Row::outputs; ++i)
            sums[out][i] *= a.scale;
        const std::int64_t plane = volume * a.to.depth + z + out;
        store<Row::outputs>(sums[out], a.out + (plane * a.to.height + y) * a.to.width + x);
    }
}

template <typename Row> void launchPool(cudaStream_t stream, Arguments a, std::int64_t volumes)
{
    a.items =
        volumes * divideUp(a.to.depth, planesPerThread) * a.to.height * (a.to.width / Row::outputs);
    launch(poolKernel<Row>, divideUp(a.items, threads), threads, stream, a);
}

} // namespace

void averagePool(cudaStream_t stream, const Window &window, const Shape &inShape,
                 const Shape &outShape, const float *in, float *out)
{
    const Arguments a{in,
                      out,
                      {inShape[2], inShape[3], inShape[4]},
                      {outShape[2], outShape[3], outShape[4]},
                      window,
                      0,
                      1 / static_cast<float>(window.size * window.size * window.size)};
    const std::int64_t volumes = inShape[0] * inShape[1];
    const bool halving =
        window.stride == 2 && a.from.width % 4 == 0 && isVectorAligned(in) && isVectorAligned(out);
    if (halving && window.size == 3 && window.padding == 1)
        launchPool<HalvingRow<3>>(stream, a, volumes);
    else if (halving && window.size == 2 && window.padding == 0)
        launchPool<HalvingRow<2>>(stream, a, volumes);
    else
        launchPool<AnyRow>(stream, a, volumes);
}

} // namespace ks::kernels
