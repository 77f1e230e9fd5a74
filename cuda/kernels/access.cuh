#pragma once

#include "cuda/kernels/launch.cuh"

namespace ks::kernels {

/// Reads `Width` adjacent floats, 4 or 1, in one access.
template <int Width> __device__ inline void load(const float *from, float *to)
{
    if constexpr (Width == 4) {
        const float4 vector = __ldg(reinterpret_cast<const float4 *>(from));
        to[0] = vector.x;
        to[1] = vector.y;
        to[2] = vector.z;
        to[3] = vector.w;
    } else {
        to[0] = __ldg(from);
    }
}

/// Writes `Width` adjacent floats, 4, 2 or 1, in one access. The compiler may split a plain
/// assignment of a vector into scalar stores, and cannot split the intrinsic.
template <int Width> __device__ inline void store(const float *from, float *to)
{
    if constexpr (Width == 4)
        __stwb(reinterpret_cast<float4 *>(to), float4{from[0], from[1], from[2], from[3]});
    else if constexpr (Width == 2)
        __stwb(reinterpret_cast<float2 *>(to), float2{from[0], from[1]});
    else
        __stwb(to, from[0]);
}

} // namespace ks::kernels
