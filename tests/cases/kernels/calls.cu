// Kernels whose spills, stack and dynamic shared memory lie in the functions that they call.

extern __shared__ float d[];

__device__ __noinline__ float hungry(const volatile float *in)
{
    float held[64];
    float total = 0;
#pragma unroll
    for (int i = 0; i < 64; ++i)
        held[i] = in[i];
#pragma unroll
    for (int i = 0; i < 64; ++i)
        total += held[i] * held[63 - i] * held[(i * 7) % 64];
    return total;
}

__device__ __noinline__ int fibonacci(int n)
{
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

__device__ __noinline__ float staged(float value)
{
    d[threadIdx.x] = value;
    __syncthreads();
    return d[0];
}

extern "C" __global__ void __maxnreg__(32) spills(const float *in, float *out)
{
    out[threadIdx.x] = hungry(in + threadIdx.x) + hungry(out);
}

extern "C" __global__ void recursive(int *values)
{
    values[0] = fibonacci(values[1]);
}

extern "C" __global__ void dynamic(float *values)
{
    values[threadIdx.x] = staged(values[0]);
}

extern "C" __global__ void plain(float *values)
{
    values[threadIdx.x] += 1;
}
