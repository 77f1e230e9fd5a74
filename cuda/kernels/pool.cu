#include "cuda/kernels/access.cuh"
#include "cuda/kernels/kernels.h"
#include "cuda/kernels/window_axis.cuh"

#include <utility>

namespace ks::kernels {
namespace {

constexpr int threads = 256;
constexpr int planesPerThread = 4;

struct Arguments {
    const void *in;
    void *out;
    std::int64_t *places;
    WindowAxis depth, height, width;
    std::int64_t channelSize;
    std::int64_t items; ///< One for each thread.
    float scale;
};

struct Sum {
    float value = 0;

    __device__ void take(float next, std::int64_t) { value += next; }
    __device__ void take(const Sum &next) { value += next.value; }
};

/// The first of equal values wins, and a NaN beats all.
struct Largest {
    float value = -INFINITY;
    std::int64_t offset = 0;

    __device__ void take(float next, std::int64_t at)
    {
        if (next > value || std::isnan(next))
            *this = {next, at};
    }
    __device__ void take(const Largest &next) { take(next.value, next.offset); }
};

/// Handles any window. A thread computes one output along the width.
template <typename T, typename Fold> struct AnyWindow {
    using Element = T;
    using Result = Fold;
    static constexpr int outputs = 1;

    __device__ static void takePlane(const Arguments &a, std::int64_t plane, std::int64_t y,
                                     std::int64_t x, Result *results)
    {
        const std::int64_t left = a.width.source(x, 0);
#pragma unroll 1
        for (int down = 0; down < a.height.size; ++down) {
            const std::int64_t row = a.height.source(y, down);
            if (!a.height.has(row))
                continue;
            const std::int64_t start = (plane * a.height.from + row) * a.width.from;
            // Four loads are in flight together.
#pragma unroll 1
            for (int first = 0; first < a.width.size; first += 4) {
                float values[4];
                const auto columnOf = [&](int i) {
                    return left + std::int64_t{first + i} * a.width.dilation;
                };
#pragma unroll
                for (int i = 0; i < 4; ++i) {
                    values[i] = Result().value;
                    if (first + i < a.width.size && a.width.has(columnOf(i)))
                        load<1>(static_cast<const T *>(a.in) + start + columnOf(i), &values[i]);
                }
#pragma unroll
                for (int i = 0; i < 4; ++i)
                    results[0].take(values[i], start + columnOf(i));
            }
        }
    }
};

/// An fp32 average with stride 2 and a window of 2, or of 3 with padding 1: a thread gives two
/// outputs from one vector of each row, and for the wider window from the element before it, which
/// a neighbour fetches too.
template <int Size> struct Halving {
    using Element = float;
    using Result = Sum;
    static constexpr int outputs = 2;

    static bool fits(const WindowAxis &axis)
    {
        return axis.size == Size && axis.stride == 2 && axis.padding == Size - 2;
    }

    __device__ static void takePlane(const Arguments &a, std::int64_t plane, std::int64_t y,
                                     std::int64_t x, Sum *sums)
    {
        // Padding is read from the nearest real place and left out afterwards. With no branch
        // between them, all of a plane's loads are in flight together.
        float values[Size][4];
        float before[Size] = {};
#pragma unroll
        for (int down = 0; down < Size; ++down) {
            const float *row =
                static_cast<const float *>(a.in) +
                (plane * a.height.from + a.height.nearest(a.height.source(y, down))) * a.width.from;
            load<4>(row + 2 * x, values[down]);
            if constexpr (Size == 3)
                load<1>(row + a.width.nearest(2 * x - 1), &before[down]);
        }
#pragma unroll
        for (int down = 0; down < Size; ++down) {
            const bool real = a.height.has(a.height.source(y, down));
            const float *v = values[down];
            sums[0].value += real ? (x > 0 ? before[down] : 0) + v[0] + v[1] : 0;
            sums[1].value += real ? (Size == 3 ? v[1] : 0) + v[2] + v[3] : 0;
        }
    }
};

template <typename Kind>
__device__ void storeResults(const Arguments &a, const typename Kind::Result *results,
                             std::int64_t at)
{
    float values[Kind::outputs];
#pragma unroll
    for (int i = 0; i < Kind::outputs; ++i)
        values[i] = results[i].value * a.scale;
    store<Kind::outputs>(values, static_cast<Kind::Element *>(a.out) + at);
    if constexpr (std::is_same_v<typename Kind::Result, Largest>) {
        if (a.places)
            a.places[at] = results[0].offset % a.channelSize;
    }
}

/// Adjacent threads take adjacent outputs of a row. Each walks down the depth for several
/// outputs, and reads a plane once for all the windows that overlap there.
template <typename Kind> __global__ void __launch_bounds__(threads, 4) poolKernel(const Arguments a)
{
    const std::int64_t item = blockInGrid() * threads + threadInBlock();
    if (item >= a.items)
        return;
    const std::int64_t itemsPerRow = a.width.to / Kind::outputs;
    const std::int64_t slabs = divideUp(a.depth.to, planesPerThread);
    const std::int64_t row = item / itemsPerRow;
    const std::int64_t slab = row / a.height.to;
    const std::int64_t volume = slab / slabs;
    const std::int64_t x = (item - row * itemsPerRow) * Kind::outputs;
    const std::int64_t y = row - slab * a.height.to;
    const std::int64_t z = (slab - volume * slabs) * planesPerThread;

    const int reach = (a.depth.size - 1) * a.depth.dilation;
    typename Kind::Result results[planesPerThread][Kind::outputs];
    int wanted[planesPerThread]; // The step at which each output takes its next plane.
#pragma unroll
    for (int out = 0; out < planesPerThread; ++out)
        wanted[out] = out * a.depth.stride;
#pragma unroll 1
    for (int step = 0; step <= (planesPerThread - 1) * a.depth.stride + reach;) {
        const std::int64_t plane = a.depth.source(z, 0) + step;
        typename Kind::Result own[Kind::outputs];
        if (a.depth.has(plane))
            Kind::takePlane(a, volume * a.depth.from + plane, y, x, own);
        int next = std::numeric_limits<int>::max();
#pragma unroll
        for (int out = 0; out < planesPerThread; ++out) {
            if (wanted[out] == step) {
#pragma unroll
                for (int i = 0; i < Kind::outputs; ++i)
                    results[out][i].take(own[i]);
                const bool done = step == out * a.depth.stride + reach;
                wanted[out] = done ? std::numeric_limits<int>::max() : step + a.depth.dilation;
            }
            next = wanted[out] < next ? wanted[out] : next;
        }
        step = next;
    }

#pragma unroll
    for (int out = 0; out < planesPerThread; ++out) {
        if (z + out < a.depth.to)
            storeResults<Kind>(a, results[out],
                               ((volume * a.depth.to + z + out) * a.height.to + y) * a.width.to +
                                   x);
    }
}

template <typename Kind> void launchPool(cudaStream_t stream, Arguments a, std::int64_t volumes)
{
    a.items = volumes * divideUp(a.depth.to, planesPerThread) * a.height.to *
              (a.width.to / Kind::outputs);
    launch(poolKernel<Kind>, divideUp(a.items, threads), threads, stream, a);
}

} // namespace

void pool(cudaStream_t stream, const op::Pool &pool, const View &from, const Shape &outShape,
          const void *in, void *out, std::int64_t *places)
{
    auto [depth, height, width] = windowAxes<3>(pool.window, from.shape, outShape);
    std::int64_t volumes = outShape[0] * outShape[1];
    // Threads walk down the depth. Without one, 2D pools walk the rows and 1D pools the channels.
    if (pool.window.size.size() == 2)
        std::swap(depth, height);
    else if (pool.window.size.size() == 1)
        depth.from = depth.to = std::exchange(volumes, 1);
    const float scale = pool.maximum ? 1 : 1 / static_cast<float>(elementCount(pool.window.size));
    const Arguments a{
        in, out, places, depth, height, width, product(from.shape, 2, from.shape.size()), 0, scale};

    const bool vectors = !pool.maximum && from.type == DataType::Fp32 && width.from % 4 == 0 &&
                         isVectorAligned(in) && isVectorAligned(out);
    if (vectors && Halving<3>::fits(height) && Halving<3>::fits(width))
        return launchPool<Halving<3>>(stream, a, volumes);
    if (vectors && Halving<2>::fits(height) && Halving<2>::fits(width))
        return launchPool<Halving<2>>(stream, a, volumes);
    withFloating(from.type, [&]<typename T>(T) {
        if (pool.maximum)
            launchPool<AnyWindow<T, Largest>>(stream, a, volumes);
        else
            launchPool<AnyWindow<T, Sum>>(stream, a, volumes);
    });
}

} // namespace ks::kernels
