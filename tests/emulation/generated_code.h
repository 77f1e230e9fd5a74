#pragma once

// Included ahead of each generated kernel, to compile it as plain C++. A test compiles thousands of
// them, so this includes nothing. The names are CUDA's own.

// NOLINTBEGIN

#define __global__
#define __device__
#define __shared__ static // Blocks run one at a time.
#define __launch_bounds__(...)

struct alignas(8) uint2 {
    unsigned x, y;
};

struct alignas(16) uint4 {
    unsigned x, y, z, w;
};

struct EmulatedIndex {
    unsigned x;
};

// modules.cpp defines these.
extern "C" {
unsigned emulatedThread();
unsigned emulatedBlock();
void emulatedSyncThreads();
float emulatedShuffle(float value, int laneMask);
void emulatedCountAccess(int bytes, bool isWrite);
float emulatedHalfToFloat(unsigned word);
unsigned emulatedFloatToHalf(float value);

float expf(float), expm1f(float), logf(float), log1pf(float), tanhf(float), erff(float);
float sqrtf(float), fabsf(float), powf(float, float), fminf(float, float), fmaxf(float, float);
}

#define threadIdx (EmulatedIndex{emulatedThread()})
#define blockIdx (EmulatedIndex{emulatedBlock()})
#define __syncthreads emulatedSyncThreads
#define __shfl_xor_sync(mask, value, laneMask) emulatedShuffle(value, laneMask)
#define __threadfence() // Threads run one at a time, too.
#define __ldcg(from) (*(from))
#define rsqrtf(value) (1 / sqrtf(value))

inline unsigned atomicInc(unsigned *counter, unsigned last)
{
    const unsigned old = *counter;
    *counter = old >= last ? 0 : old + 1;
    return old;
}

/// As on a GPU, an access that is not aligned is fatal.
template <typename T> T *aligned(T *pointer, bool isWrite)
{
    if (reinterpret_cast<unsigned long>(pointer) % sizeof(T) != 0)
        __builtin_abort();
    emulatedCountAccess(sizeof(T), isWrite);
    return pointer;
}

#define __ldg(from) (*aligned(from, false))
#define __stwb(to, ...) (*aligned(to, true) = __VA_ARGS__)

// NOLINTEND
