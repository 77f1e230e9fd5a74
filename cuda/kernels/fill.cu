#include "cuda/kernels/access.cuh"
#include "cuda/kernels/kernels.h"

namespace ks::kernels {
namespace {

constexpr int threads = 256;
constexpr int itemsPerThread = 8;
constexpr int itemsPerBlock = threads * itemsPerThread;

template <typename Visit> __device__ void forEachItem(std::int64_t count, Visit visit)
{
#pragma unroll
    for (int item = 0; item < itemsPerThread; ++item) {
        const std::int64_t index =
            (blockInGrid() * itemsPerThread + item) * threads + threadInBlock();
        if (index < count)
            visit(index);
    }
}

struct FillArguments {
    RandomFill values;
    DataType type;
    std::int64_t count;
    void *out;
};

__global__ void fillKernel(const FillArguments a)
{
    withElement(a.type, [&]<typename T>(T) {
        forEachItem(a.count, [&](std::int64_t index) {
            static_cast<T *>(a.out)[index] = fromFloat<T>(a.values.at(index));
        });
    });
}

struct PoisonArguments {
    DataType type;
    const void *in;
    std::int64_t count;
    int *found;
};

__global__ void findPoisonKernel(const PoisonArguments a)
{
    withElement(a.type, [&]<typename T>(T) {
        forEachItem(a.count, [&](std::int64_t index) {
            const T element = static_cast<const T *>(a.in)[index];
            if (std::is_integral_v<T> ? element == static_cast<T>(-1)
                                      : std::isnan(toFloat(element)))
                *a.found = 1;
        });
    });
}

} // namespace

void fill(cudaStream_t stream, const RandomFill &values, DataType type, std::int64_t count,
          void *out)
{
    launch(fillKernel, divideUp(count, itemsPerBlock), threads, stream, {values, type, count, out});
}

void findPoison(cudaStream_t stream, DataType type, const void *in, std::int64_t count, int *found)
{
    launch(findPoisonKernel, divideUp(count, itemsPerBlock), threads, stream,
           {type, in, count, found});
}

} // namespace ks::kernels
