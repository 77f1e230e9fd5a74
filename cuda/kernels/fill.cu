#include "cuda/kernels/kernels.h"
#include "cuda/kernels/launch.cuh"

#include <cmath>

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
    std::int64_t count;
    float *out;
};

__global__ void fillKernel(const FillArguments a)
{
    forEachItem(a.count, [&](std::int64_t index) { a.out[index] = a.values.at(index); });
}

struct PoisonArguments {
    const float *in;
    std::int64_t count;
    int *found;
};

__global__ void findPoisonKernel(const PoisonArguments a)
{
    forEachItem(a.count, [&](std::int64_t index) {
        if (std::isnan(a.in[index]))
            *a.found = 1;
    });
}

} // namespace

void fill(cudaStream_t stream, const RandomFill &values, std::int64_t count, float *out)
{
    launch(fillKernel, divideUp(count, itemsPerBlock), threads, stream, {values, count, out});
}

void findPoison(cudaStream_t stream, const float *in, std::int64_t count, int *found)
{
    launch(findPoisonKernel, divideUp(count, itemsPerBlock), threads, stream, {in, count, found});
}

} // namespace ks::kernels
