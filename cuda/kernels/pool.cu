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

__device__ std::int64_t nearest(std::int64_t index, std::int64_t extent)
{
    if (index < 0)
        return 0;
    return index < extent ? index : extent - 1;
}

/// Any window: a thread gives one output along the width.
struct AnyWindow {
    static constexpr int outputs = 1;

    __device__ static int size(const Arguments &a) { return static_cast<int>(a.window.size); }
    __device__ static int stride(const Arguments &a) { return static_cast<int>(a.window.stride); }

    __device__ static void addPlane(const Arguments &a, const float *plane, std::int64_t top,
                                    std::int64_t x, float *sums)
    {
        const std::int64_t left = x * a.window.stride - a.window.padding;
#pragma unroll 1
        for (std::int64_t y = top; y < top + a.window.size; ++y) {
#pragma unroll 1 // Unrolled as well, these loops spill registers.
            for (std::int64_t at = left; at < left + a.window.size; ++at) {
                if (y >= 0 && y < a.from.height && at >= 0 && at < a.from.width)
                    sums[0] += __ldg(plane + y * a.from.width + at);
            }
        }
    }
};

/// Stride 2 with a window of 2, or of 3 with padding 1: a thread gives two outputs from one vector
/// of each row, and for the wider window from the element before it, which a neighbour fetches too.
template <int Size> struct Halving {
    static constexpr int outputs = 2;

    __device__ static int size(const Arguments &) { return Size; }
    __device__ static int stride(const Arguments &) { return 2; }

    __device__ static void addPlane(const Arguments &a, const float *plane, std::int64_t top,
                                    std::int64_t x, float *sums)
    {
        // Padding is read from the nearest real place and left out afterwards. With no branch
        // between them, all of a plane's loads are in flight together.
        float values[Size][4];
        float before[Size] = {};
#pragma unroll
        for (int y = 0; y < Size; ++y) {
            const float *row = plane + nearest(top + y, a.from.height) * a.from.width;
            load<4>(row + 2 * x, values[y]);
            if constexpr (Size == 3)
                load<1>(row + nearest(2 * x - 1, a.from.width), &before[y]);
        }
#pragma unroll
        for (int y = 0; y < Size; ++y) {
            const bool real = top + y >= 0 && top + y < a.from.height;
            sums[0] += real ? (x > 0 ? before[y] : 0) + values[y][0] + values[y][1] : 0;
            sums[1] += real ? (Size == 3 ? values[y][1] : 0) + values[y][2] + values[y][3] : 0;
        }
    }
};

/// Adjacent threads take adjacent outputs of a row. Each walks down the depth for several
/// outputs, and sums a plane once for all the windows that overlap there.
template <typename Kind> __global__ void __launch_bounds__(threads, 2) poolKernel(const Arguments a)
{
    const std::int64_t item = blockInGrid() * threads + threadInBlock();
    if (item >= a.items)
        return;
    const std::int64_t itemsPerRow = a.to.width / Kind::outputs;
    const std::int64_t slabs = divideUp(a.to.depth, planesPerThread);
    const std::int64_t row = item / itemsPerRow;
    const std::int64_t slab = row / a.to.height;
    const std::int64_t volume = slab / slabs;
    const std::int64_t x = (item - row * itemsPerRow) * Kind::outputs;
    const std::int64_t y = row - slab * a.to.height;
    const std::int64_t z = (slab - volume * slabs) * planesPerThread;

    // A window's figures are below 2^16, so positions within one thread's reach fit an int.
    const int size = Kind::size(a);
    const int stride = Kind::stride(a);
    const std::int64_t front = z * stride - a.window.padding;
    const std::int64_t top = y * stride - a.window.padding;
    float sums[planesPerThread][Kind::outputs] = {};
#pragma unroll 3
    for (int step = 0; step < (planesPerThread - 1) * stride + size; ++step) {
        const bool real = front + step >= 0 && front + step < a.from.depth;
        const std::int64_t plane = volume * a.from.depth + nearest(front + step, a.from.depth);
        float planeSums[Kind::outputs] = {};
        Kind::addPlane(a, a.in + plane * a.from.height * a.from.width, top, x, planeSums);
#pragma unroll
        for (int out = 0; out < planesPerThread; ++out) {
            const bool covered = real && step >= out * stride && step < out * stride + size;
#pragma unroll
            for (int i = 0; i < Kind::outputs; ++i)
                sums[out][i] += covered ? planeSums[i] : 0;
        }
    }

#pragma unroll
    for (int out = 0; out < planesPerThread; ++out) {
        if (z + out >= a.to.depth)
            continue;
#pragma unroll
        for (int i = 0; i < Kind::outputs; ++i)
            sums[out][i] *= a.scale;
        const std::int64_t plane = volume * a.to.depth + z + out;
        store<Kind::outputs>(sums[out], a.out + (plane * a.to.height + y) * a.to.width + x);
    }
}

template <typename Kind> void launchPool(cudaStream_t stream, Arguments a, std::int64_t volumes)
{
    a.items = volumes * divideUp(a.to.depth, planesPerThread) * a.to.height *
              (a.to.width / Kind::outputs);
    launch(poolKernel<Kind>, divideUp(a.items, threads), threads, stream, a);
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
        launchPool<Halving<3>>(stream, a, volumes);
    else if (halving && window.size == 2 && window.padding == 0)
        launchPool<Halving<2>>(stream, a, volumes);
    else
        launchPool<AnyWindow>(stream, a, volumes);
}

} // namespace ks::kernels
