// Solves gated_norm.py with a warp for each row.

#include "gates.cuh"

__global__ void gatedNorm(const float *x, const float *gate, const float *weight, float *out,
                          int64_t width, float epsilon)
{
    const int64_t row = blockIdx.x * width;
    float squares = 0;
    for (int64_t i = 0; i < width; ++i)
        squares += x[row + i] * x[row + i];
    const float scale = 1 / sqrtf(squares / static_cast<float>(width) + epsilon);
    for (int64_t i = threadIdx.x; i < width; i += blockDim.x)
        out[row + i] = gated(x[row + i] * scale * weight[i], gate[row + i]);
}

extern "C" void run(const void *const *inputs, void *const *outputs, const int64_t *sizes,
                    cudaStream_t stream)
{
    const auto *const *tensors = reinterpret_cast<const float *const *>(inputs);
    const auto epsilon = static_cast<float>(*static_cast<const double *>(inputs[3]));
    // The two axes come first, and then the rows and the width of x.
    gatedNorm<<<sizes[0], 32, 0, stream>>>(tensors[0], tensors[1], tensors[2],
                                           static_cast<float *>(outputs[0]), sizes[3], epsilon);
}
