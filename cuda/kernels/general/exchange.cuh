#pragma once

#include "cuda/kernels/general/tile.cuh"

namespace ks::kernels {

/// Swaps values with the thread whose number differs in the bit `distance`. The whole block must
/// call this. Between warps it overwrites `area(i)`, which has a float for each thread.
template <int Count, typename Area>
__device__ inline void exchange(float (&values)[Count], int distance, Area area)
{
    if (distance < warpLanes) {
#pragma unroll
        for (int i = 0; i < Count; ++i)
            values[i] = __shfl_xor_sync(wholeWarp, values[i], distance);
        return;
    }
#pragma unroll
    for (int i = 0; i < Count; ++i)
        area(i)[threadInBlock()] = values[i];
    __syncthreads(); // Every thread has offered.
#pragma unroll
    for (int i = 0; i < Count; ++i)
        values[i] = area(i)[threadInBlock() ^ distance];
    __syncthreads(); // Every thread has taken.
}

} // namespace ks::kernels
