// Kernels that are only compiled. Each has one trait that its machine code must show.

#include "inside.cuh"

#include <cuda_fp16.h>
#include <cuda_pipeline.h>
#include <mma.h>

#ifndef PAD
#define PAD 0
#endif

extern "C" __global__ void __launch_bounds__(256) tile(const float *in, float *out, int n)
{
    __shared__ float stage[32][32 + PAD];
    stage[threadIdx.y][threadIdx.x] = in[threadIdx.y * n + threadIdx.x];
    __syncthreads();
    out[threadIdx.y * n + threadIdx.x] = halved(stage[threadIdx.x][threadIdx.y]);
}

extern "C" __global__ void __maxnreg__(24) spills(const float4 *in, float *out, int n)
{
    float4 held[12];
#pragma unroll
    for (int i = 0; i < 12; ++i)
        held[i] = in[static_cast<size_t>(i) * n];
    float total = 0;
    for (int round = 0; round < n; ++round) {
#pragma unroll
        for (int i = 0; i < 12; ++i) {
            total += held[i].x * held[i].y;
            held[i].x += held[(i + 1) % 12].z * held[i].w;
        }
    }
    *out = total;
}

extern "C" __global__ void stack(const float *in, float *out, int n)
{
    float local[512];
    for (int i = 0; i < 512; ++i)
        local[i] = in[i];
    *out = local[n];
}

extern "C" __global__ void dynamic(float *out)
{
    extern __shared__ float sized[];
    __shared__ float fixed[8];
    fixed[threadIdx.x] = sized[threadIdx.x] = out[threadIdx.x];
    __syncthreads();
    *out = sized[1] + fixed[2];
}

extern "C" __global__ void tensor(const half *in, float *out)
{
    using namespace nvcuda::wmma;
    fragment<matrix_a, 16, 16, 16, half, row_major> a;
    fragment<matrix_b, 16, 16, 16, half, col_major> b;
    fragment<accumulator, 16, 16, 16, float> c;
    fill_fragment(c, 0);
    load_matrix_sync(a, in, 16);
    load_matrix_sync(b, in + 256, 16);
    mma_sync(c, a, b, c);
    store_matrix_sync(out, c, 16, mem_row_major);
}

extern "C" __global__ void copies(const float4 *in, float4 *out)
{
    __shared__ float4 stage[32];
    __pipeline_memcpy_async(stage + threadIdx.x, in + threadIdx.x, 16);
    __pipeline_commit();
    __pipeline_wait_prior(0);
#if __CUDA_ARCH__ >= 900
    asm volatile("cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], 512;" ::"l"(out),
                 "r"(static_cast<unsigned>(__cvta_generic_to_shared(stage))));
#else
    *out = stage[3];
#endif
}

template <typename Real> __global__ void scaled(Real *values)
{
    values[threadIdx.x] *= 0.1234567;
}
template __global__ void scaled<float>(float *);
