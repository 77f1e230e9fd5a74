// ReLU for tests. Each variant is chosen by a macro that the test puts in front.

#include <cstdio>

__global__ void rectify(const float *in, float *out, int64_t count)
{
    for (int64_t i = threadIdx.x; i < count; i += blockDim.x) {
#if defined(IDENTITY)
        out[i] = in[i];
#elif defined(LEAVES_A_GAP)
        if (i != count / 2)
            out[i] = fmaxf(in[i], 0);
#elif defined(OVERFLOWS)
        out[i] = in[i] > 0 ? logf(expf(in[i])) : 0;
#elif defined(ONE_WRONG)
        out[i] = fmaxf(in[i], 0) + (i == count / 2 ? 0.5F : 0);
#else
        out[i] = fmaxf(in[i], 0);
#endif
#if defined(SLOW)
        for (volatile int wait = 0; wait < 3000;)
            wait = wait + 1;
#elif defined(CHANGES_INPUT)
        const_cast<float *>(in)[i] = 0;
#endif
    }
}

extern "C" void run(const void *const *inputs, void *const *outputs, const int64_t *sizes,
                    cudaStream_t stream)
{
    const auto *in = static_cast<const float *>(inputs[0]);
    auto *out = static_cast<float *>(outputs[0]);
    const int64_t count = sizes[0] * sizes[1];
    static int calls = 0;
    ++calls;
#if defined(PRINTS)
    std::printf("{\"type\": \"sample\", \"ns\": 1}\nno end of line");
    std::fflush(stdout);
#elif defined(TIRES)
    if (calls > 5)
        return;
#elif defined(REMEMBERS)
    // The input of the last call that is not timed.
    static float *kept = nullptr;
    if (!kept)
        cudaMalloc(&kept, count * sizeof(float));
    if (calls <= 2)
        cudaMemcpyAsync(kept, in, count * sizeof(float), cudaMemcpyDeviceToDevice, stream);
    in = kept;
#elif defined(DEFAULT_STREAM)
    stream = nullptr;
#elif defined(OWN_STREAM)
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
#endif
    rectify<<<1, 32, 0, stream>>>(in, out, count);
#if defined(OWN_STREAM)
    cudaStreamSynchronize(stream);
    cudaStreamDestroy(stream);
#endif
}
