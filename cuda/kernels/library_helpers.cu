// These small kernels run before or after a library's call.

#include "cuda/kernels/access.cuh"
#include "cuda/kernels/kernels.h"

namespace ks::kernels {
namespace {

constexpr int threads = 256;

struct AdjustArguments {
    Adjustment adjustment;
    std::int64_t count, channels, channelSize;
    void *values;
};

template <typename T> __global__ void adjustKernel(const AdjustArguments a)
{
    const std::int64_t index = blockInGrid() * threads + threadInBlock();
    if (index >= a.count)
        return;
    T &element = static_cast<T *>(a.values)[index];
    float value = toFloat(element) * a.adjustment.factor;
    if (a.adjustment.bias)
        value +=
            toFloat(static_cast<const T *>(a.adjustment.bias)[index / a.channelSize % a.channels]);
    element = fromFloat<T>(a.adjustment.relu && value < 0 ? 0 : value);
}

struct LayoutArguments {
    Scales scales;
    ScaleLayout layout;
    std::int64_t count;
    void *out;
};

/// Padding gets zeros, which cuBLASLt asks for.
template <typename T> __global__ void layOutKernel(const LayoutArguments a)
{
    const std::int64_t index = blockInGrid() * threads + threadInBlock();
    if (index >= a.count)
        return;
    const std::int64_t quads = divideUp(a.scales.blocks, 4);
    std::int64_t row = index / (4 * quads);
    std::int64_t block = index % (4 * quads);
    if (a.layout == ScaleLayout::Tiles) {
        row = index / 512 / quads * 128 + index % 16 / 4 * 32 + index % 512 / 16;
        block = index / 512 % quads * 4 + index % 4;
    } else if (a.layout == ScaleLayout::RowsFirst) {
        row = index % a.scales.rows;
        block = index / a.scales.rows;
    }
    const bool exists = row < a.scales.rows && block < a.scales.blocks;
    static_cast<T *>(a.out)[index] =
        exists ? static_cast<const T *>(
                     a.scales.data)[row * a.scales.rowStride + block * a.scales.blockStride]
               : T();
}

/// This type's name becomes part of the kernel's name; see gateName.
struct TimerGate {
    volatile int *open;
};

/// The time limit prevents a deadlock if a library waits for the GPU before the gate opens.
__global__ void gateKernel(TimerGate gate)
{
    volatile int *const open = gate.open;
    constexpr long long mostCycles = 2'000'000'000;
    const long long start = clock64();
    while (*open == 0 && clock64() - start < mostCycles) {
    }
    if (*open == 0)
        open[1] = 1;
}

} // namespace

void adjust(cudaStream_t stream, const Adjustment &adjustment, DataType type, const Shape &shape,
            void *values)
{
    const AdjustArguments a{adjustment, elementCount(shape), shape[1],
                            product(shape, 2, shape.size()), values};
    withFloating(type, [&]<typename T>(T) {
        launch(adjustKernel<T>, divideUp(a.count, threads), threads, stream, a);
    });
}

void layOutScales(cudaStream_t stream, const Scales &scales, ScaleLayout layout, void *out)
{
    const std::int64_t rows =
        layout == ScaleLayout::Tiles ? divideUp(scales.rows, 128) * 128 : scales.rows;
    const std::int64_t blocks =
        layout == ScaleLayout::RowsFirst ? scales.blocks : divideUp(scales.blocks, 4) * 4;
    launch(scales.isWide ? layOutKernel<float> : layOutKernel<std::uint8_t>,
           divideUp(rows * blocks, threads), threads, stream, {scales, layout, rows * blocks, out});
}

void waitAtGate(cudaStream_t stream, volatile int *open)
{
    launch(gateKernel, 1, warpLanes, stream, {open});
}

} // namespace ks::kernels
