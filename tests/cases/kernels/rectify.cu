// A kernel for the recipe `relu`. With SCRATCH, each thread gets 2 KB of local memory.

extern "C" __global__ void rectify(const float *in, float *out, int64_t count)
{
    const int64_t i = blockIdx.x * 64 + threadIdx.x;
    if (i >= count)
        return;
#ifdef SCRATCH
    volatile float scratch[512];
    scratch[i % 512] = in[i];
    out[i] = fmaxf(scratch[i % 512], 0.0F);
#else
    out[i] = fmaxf(in[i], 0.0F);
#endif
}

extern "C" void run(const void *const *inputs, void *const *outputs, const int64_t *sizes,
                    cudaStream_t stream)
{
    const int64_t count = sizes[0] * sizes[1];
    rectify<<<(count + 63) / 64, 64, 0, stream>>>(static_cast<const float *>(inputs[0]),
                                                  static_cast<float *>(outputs[0]), count);
}
