#pragma once

// Our own kernels. Each function enqueues one launch on the stream; the caller checks its status.
// Pointers are to device memory, and tensors are dense unless they come with strides.

#include "cuda/recipe/lower/program.h"

#include <cuda_runtime_api.h>

namespace ks::kernels {

/// Outputs are filled with this byte, which makes most floats NaN and every index invalid.
inline constexpr int poisonByte = 0xff;

struct Strided {
    const float *data = nullptr;
    Shape strides;
};

void fill(cudaStream_t stream, const RandomFill &values, DataType type, std::int64_t count,
          void *out);
/// Sets `*found` to 1 if any element is poison or a NaN, and otherwise leaves it alone.
void findPoison(cudaStream_t stream, DataType type, const void *in, std::int64_t count, int *found);

/// Sets `*found` to 1 if an element of the dense `actual` differs from that of `expected` by more
/// than `tolerance` times the larger of its size and `scale`, or is NaN. `expected` points at the
/// start of its view's buffer.
void findDifference(cudaStream_t stream, const View &view, const void *expected, const void *actual,
                    float tolerance, float scale, int *found);

void transpose(cudaStream_t stream, const Transposition &transposition, DataType type,
               const void *in, void *out);
/// `places`, unless null, gets the index of each maximum within its channel.
void pool(cudaStream_t stream, const op::Pool &pool, const View &from, const Shape &outShape,
          const void *in, void *out, std::int64_t *places);
/// `bias` may be null.
void depthwise(cudaStream_t stream, const Window &window, const Shape &inShape,
               const Shape &outShape, const float *in, const float *weight, const float *bias,
               bool relu, float *out);
/// `outShape` is [batch, queries, width]. The last stride of each input is 1.
void attention(cudaStream_t stream, float scale, const Shape &outShape, std::int64_t keyCount,
               const Strided &queries, const Strided &keys, const Strided &values, float *out);

/// `inputs` are in the order of the attention's roles. `outShape` is [queries, heads, width].
void sequenceAttention(cudaStream_t stream, const op::SequenceAttention &attention, DataType type,
                       const Shape &outShape, std::int64_t secondWidth,
                       const std::vector<void *> &inputs, void *out, float *logSums);

/// What adjust() does in place to a library's result, where the library cannot do it.
struct Adjustment {
    float factor = 1;
    const void *bias = nullptr; ///< One value for each index of dimension 1.
    bool relu = false;
};

void adjust(cudaStream_t stream, const Adjustment &adjustment, DataType type, const Shape &shape,
            void *values);

/// The layouts in which cuBLASLt reads block scales.
enum class ScaleLayout : std::uint8_t {
    Tiles,     ///< Tiles of 128 rows by 4 blocks, each with its rows interleaved by 32.
    RowsFirst, ///< Column-major.
    PaddedRows ///< Row-major, with each row padded to a multiple of 4.
};

/// One matrix of scales, [rows, blocks], of 8 or 32 bits each.
struct Scales {
    const void *data = nullptr;
    std::int64_t rows = 0, blocks = 0;
    std::int64_t rowStride = 0, blockStride = 0;
    bool isWide = false;
};

void layOutScales(cudaStream_t stream, const Scales &scales, ScaleLayout layout, void *out);

/// Keeps the stream waiting until `*open`, in mapped host memory, is not 0. After about a second it
/// gives up, and sets `open[1]`.
void waitAtGate(cudaStream_t stream, volatile int *open);
/// A profiler recognises the gate's kernel by this part of its name.
inline constexpr const char *gateName = "TimerGate";

/// As in CUB's own functions, a null `scratch` only asks how many bytes it needs.
cudaError_t callCub(cudaStream_t stream, CubCall::Kind kind, void *scratch, std::size_t &bytes,
                    const void *in, int count, void *out);

} // namespace ks::kernels
