#pragma once

// Loads and stores global memory of any DataType, as floats in registers.

#include "cuda/kernels/launch.cuh"
#include "cuda/recipe/types/data_type.h"

#include <cstring>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <tuple>

namespace ks::kernels {

template <typename T> __device__ inline float toFloat(T value)
{
    if constexpr (std::is_same_v<T, Fp16>)
        return __half2float(__half_raw{static_cast<std::uint16_t>(value)});
    else if constexpr (std::is_same_v<T, Bf16>)
        return __bfloat162float(__nv_bfloat16_raw{static_cast<std::uint16_t>(value)});
    else
        return Element<T>::load(value);
}

template <typename T> __device__ inline T fromFloat(float value)
{
    if constexpr (std::is_same_v<T, Fp16>)
        return T{__half_raw(__float2half_rn(value)).x};
    else if constexpr (std::is_same_v<T, Bf16>)
        return T{__nv_bfloat16_raw(__float2bfloat16_rn(value)).x};
    else
        return Element<T>::store(value);
}

/// As withElement(), on the host, for kernels that exist only in floating point.
template <typename Visit> void withFloating(DataType type, Visit visit)
{
    withElement(type, [&]<typename T>(T element) {
        if constexpr (isFloatingElement<T>)
            visit(element);
    });
}

/// This is the type in which one instruction moves `Bytes` bytes.
template <std::size_t Bytes>
using Word = std::tuple_element_t<(Bytes > 1) + (Bytes > 2) + (Bytes > 4) + (Bytes > 8),
                                  std::tuple<std::uint8_t, std::uint16_t, unsigned, uint2, uint4>>;

/// Holds `Width` adjacent elements, 16 bytes at most, as they lie in memory. Converting them waits
/// for the load, so several loads can be issued before the first unpack().
template <int Width, typename T> struct Packed {
    Word<Width * sizeof(T)> word{};

    __device__ void read(const T *from)
    {
        word = __ldg(reinterpret_cast<const decltype(word) *>(from));
    }

    __device__ void unpack(float *to) const
    {
        T elements[Width];
        static_assert(sizeof(word) == sizeof(elements));
        memcpy(elements, &word, sizeof(word));
#pragma unroll
        for (int i = 0; i < Width; ++i)
            to[i] = toFloat(elements[i]);
    }
};

/// Reads `Width` adjacent elements in one access.
template <int Width, typename T> __device__ inline void load(const T *from, float *to)
{
    Packed<Width, T> packed;
    packed.read(from);
    packed.unpack(to);
}

/// Writes `Width` adjacent elements in one access. The compiler may split a plain assignment of a
/// vector into scalar stores, but cannot split the intrinsic.
template <int Width, typename T> __device__ inline void store(const float *from, T *to)
{
    T elements[Width];
#pragma unroll
    for (int i = 0; i < Width; ++i)
        elements[i] = fromFloat<T>(from[i]);
    Word<sizeof(elements)> whole;
    memcpy(&whole, elements, sizeof(whole));
    __stwb(reinterpret_cast<decltype(whole) *>(to), whole);
}

} // namespace ks::kernels
