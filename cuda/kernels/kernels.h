#pragma once

// Our own kernels. Each function enqueues one launch on the stream; the caller checks its status.
// Pointers are to device memory, and tensors are dense unless they come with strides.

#include "cuda/recipe/graph.h"

#include <cuda_runtime_api.h>

namespace ks::kernels {

/// All bits set is a NaN, and so is whatever is computed from it.
inline constexpr int poisonByte = 0xff;

struct Strided {
    const float *data = nullptr;
    Shape strides;
};

void fill(cudaStream_t stream, const RandomFill &values, std::int64_t count, float *out);
/// Sets `*found` to 1 if any element is a NaN, and otherwise leaves it alone.
void findPoison(cudaStream_t stream, const float *in, std::int64_t count, int *found);

/// Inputs have the rank of `shape`, and a stride of 0 where they are broadcast.
void elementwise(cudaStream_t stream, const Chain &chain, const Shape &shape,
                 const std::vector<Strided> &inputs, float *out);
/// out[b, r, c] = in[b · batchStride + r + c · columnStride]
void transpose(cudaStream_t stream, const Shape &shape, std::int64_t batchStride,
               std::int64_t columnStride, const float *in, float *out);
void reduce(cudaStream_t stream, const op::FusedReduce &reduction, const Shape &inShape,
            const float *in, float *out);
void softmax(cudaStream_t stream, const Shape &shape, const float *in, float *out);
void layerNorm(cudaStream_t stream, const Shape &shape, float epsilon, const float *in,
               const float *weight, const float *bias, float *out);
void averagePool(cudaStream_t stream, const Window &window, const Shape &inShape,
                 const Shape &outShape, const float *in, float *out);
/// `outShape` is [batch, queries, width]. The last stride of each input is 1.
void attention(cudaStream_t stream, float scale, const Shape &outShape, std::int64_t keyCount,
               const Strided &queries, const Strided &keys, const Strided &values, float *out);

} // namespace ks::kernels
