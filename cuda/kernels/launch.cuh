#pragma once

#include <cmath>
#include <cstdint>
#include <cuda_runtime_api.h>
#include <limits>
#include <stdexcept>

#include <typeinfo>

namespace ks::kernels {

inline constexpr int warpLanes = 32;
inline constexpr unsigned wholeWarp = 0xffffffffU;

inline bool isVectorAligned(const void *pointer)
{
    return reinterpret_cast<std::uintptr_t>(pointer) % 16 == 0;
}

/// Every kernel is launched here, so that tests can run the same kernels on a CPU by supplying
/// emulateLaunch(). Grids are one-dimensional because y and z end at 65,535.
template <typename Arguments>
void launch(void (*kernel)(Arguments), std::int64_t blocks, int threads, cudaStream_t stream,
            const Arguments &arguments)
{
    if (blocks > std::numeric_limits<int>::max())
        throw std::length_error("A tensor needs more blocks than a CUDA grid has.");
#ifdef __CUDACC__
    kernel<<<static_cast<unsigned>(blocks), threads, 0, stream>>>(arguments);
#else
    emulateLaunch({blocks, threads}, stream, [=] { kernel(arguments); }, typeid(Arguments).name());
#endif
}

__device__ inline int threadInBlock()
{
    return static_cast<int>(threadIdx.x);
}

/// The index is 64 bits wide, so that nothing computed from it wraps at 2^32.
__device__ inline std::int64_t blockInGrid()
{
    return blockIdx.x;
}

} // namespace ks::kernels
