// Attention in true fp32 that never stores its scores: each query keeps a running maximum, a
// running sum and a running output while the keys and values pass through shared memory.
//
// A thread holds 16 dimensions of 4 queries in registers, so that each vector read from shared
// memory feeds 16 multiply-adds. `Split` adjacent threads share the width of those queries.

#include "cuda/kernels/access.cuh"
#include "cuda/kernels/kernels.h"

#include <cfloat>
#include <cmath>
#include <numbers>

namespace ks::kernels {
namespace {

constexpr int threads = 128;
constexpr int queriesPerThread = 4;
constexpr int vectorsPerThread = 4;
constexpr int dimsPerThread = 4 * vectorsPerThread;
constexpr int keysPerStep = 8;      // The output is rescaled once for this many keys.
constexpr int vectorsPerTile = 512; // 8 KiB of keys, and as much of values.

struct Matrix {
    const float *data;
    std::int64_t batchStride, rowStride;
};

struct Arguments {
    Matrix queries, keys, values;
    float *out;
    std::int64_t queryCount, keyCount;
    int width;
    bool vectors;
    float scale; ///< Includes log2(e), so that exp2 can stand in for exp.
};

/// Four elements of a row from `column` on, and zeros past the row's end or for a missing row.
__device__ float4 loadPadded(const Arguments &a, const Matrix &matrix, std::int64_t batch,
                             std::int64_t row, std::int64_t rowCount, int column)
{
    float values[4] = {};
    if (row < rowCount && column < a.width) {
        const float *from =
            matrix.data + batch * matrix.batchStride + row * matrix.rowStride + column;
        if (a.vectors) {
            load<4>(from, values);
        } else {
#pragma unroll
            for (int i = 0; i < 4; ++i)
                values[i] = column + i < a.width ? __ldg(from + i) : 0;
        }
    }
    return {values[0], values[1], values[2], values[3]};
}

/// What one thread knows of its queries. Its vectors are every `Split`th of a row, starting at
/// `part`, so the threads of a group read adjacent shared memory and never clash on a bank.
template <int Split> struct Queries {
    static constexpr int vectorsPerRow = Split * vectorsPerThread;

    int part;
    float4 query[queriesPerThread][vectorsPerThread];
    float4 output[queriesPerThread][vectorsPerThread];
    float largest[queriesPerThread];
    float sum[queriesPerThread];

    __device__ int columnOf(int vector) const { return 4 * (part + vector * Split); }

    __device__ const float4 *rowOf(const float4 *tile, int row) const
    {
        const int first = row * vectorsPerRow;
        return tile + first;
    }

    __device__ void start(const Arguments &a, std::int64_t batch, std::int64_t firstQuery)
    {
#pragma unroll
        for (int q = 0; q < queriesPerThread; ++q) {
            largest[q] = -FLT_MAX;
            sum[q] = 0;
#pragma unroll
            for (int v = 0; v < vectorsPerThread; ++v) {
                query[q][v] = scaled(
                    loadPadded(a, a.queries, batch, firstQuery + q, a.queryCount, columnOf(v)),
                    a.scale);
                output[q][v] = {0, 0, 0, 0};
            }
        }
    }

    /// Processes the next keysPerStep rows of the tiles. Rows from `valid` on are padding.
    __device__ void attend(const float4 *keys, const float4 *values, int valid)
    {
        float weights[keysPerStep][queriesPerThread];
#pragma unroll
        for (int key = 0; key < keysPerStep; ++key)
            score(rowOf(keys, key), key < valid, weights[key]);

#pragma unroll
        for (int q = 0; q < queriesPerThread; ++q) {
            const float before = largest[q];
#pragma unroll
            for (int key = 0; key < keysPerStep; ++key)
                largest[q] = fmaxf(largest[q], weights[key][q]);
            const float rescale = exp2f(before - largest[q]);
            sum[q] *= rescale;
#pragma unroll
            for (int v = 0; v < vectorsPerThread; ++v)
                output[q][v] = scaled(output[q][v], rescale);
#pragma unroll
            for (int key = 0; key < keysPerStep; ++key) {
                weights[key][q] = exp2f(weights[key][q] - largest[q]);
                sum[q] += weights[key][q];
            }
        }

#pragma unroll
        for (int key = 0; key < keysPerStep; ++key)
            accumulate(rowOf(values, key), weights[key]);
    }

    __device__ void score(const float4 *key, bool exists, float (&scores)[queriesPerThread]) const
    {
#pragma unroll
        for (int q = 0; q < queriesPerThread; ++q)
            scores[q] = exists ? 0 : -INFINITY;
#pragma unroll
        for (int v = 0; v < vectorsPerThread; ++v) {
            const float4 k = key[part + v * Split];
#pragma unroll
            for (int q = 0; q < queriesPerThread; ++q) {
                const float4 &x = query[q][v];
                scores[q] =
                    fmaf(x.x, k.x, fmaf(x.y, k.y, fmaf(x.z, k.z, fmaf(x.w, k.w, scores[q]))));
            }
        }
#pragma unroll
        for (int distance = 1; distance < Split; distance *= 2) {
#pragma unroll
            for (int q = 0; q < queriesPerThread; ++q)
                scores[q] += __shfl_xor_sync(wholeWarp, scores[q], distance);
        }
    }

    __device__ void accumulate(const float4 *value, const float (&weights)[queriesPerThread])
    {
#pragma unroll
        for (int v = 0; v < vectorsPerThread; ++v) {
            const float4 x = value[part + v * Split];
#pragma unroll
            for (int q = 0; q < queriesPerThread; ++q) {
                float4 &to = output[q][v];
                to = {fmaf(weights[q], x.x, to.x), fmaf(weights[q], x.y, to.y),
                      fmaf(weights[q], x.z, to.z), fmaf(weights[q], x.w, to.w)};
            }
        }
    }

    __device__ void finish(const Arguments &a, std::int64_t batch, std::int64_t firstQuery) const
    {
#pragma unroll
        for (int q = 0; q < queriesPerThread; ++q) {
#pragma unroll
            for (int v = 0; v < vectorsPerThread; ++v) {
                if (firstQuery + q >= a.queryCount || columnOf(v) >= a.width)
                    continue;
                const float4 x = scaled(output[q][v], 1 / sum[q]);
                const float result[4] = {x.x, x.y, x.z, x.w};
                float *to = a.out + (batch * a.queryCount + firstQuery + q) * a.width + columnOf(v);
                if (a.vectors) {
                    store<4>(result, to);
                    continue;
                }
#pragma unroll
                for (int i = 0; i < 4; ++i) {
                    if (columnOf(v) + i < a.width)
                        to[i] = result[i];
                }
            }
        }
    }

    __device__ static float4 scaled(float4 x, float factor)
    {
        return {x.x * factor, x.y * factor, x.z * factor, x.w * factor};
    }
};

template <int Split> constexpr int queriesPerBlock = threads / Split * queriesPerThread;

template <int Split> __global__ void __launch_bounds__(threads) attentionKernel(const Arguments a)
{
    constexpr int vectorsPerRow = Queries<Split>::vectorsPerRow;
    constexpr int keysPerTile = vectorsPerTile / vectorsPerRow;
    static_assert(keysPerTile % keysPerStep == 0);
    __shared__ float4 keys[vectorsPerTile];
    __shared__ float4 values[vectorsPerTile];

    const std::int64_t blocksPerBatch = divideUp(a.queryCount, queriesPerBlock<Split>);
    const std::int64_t batch = blockInGrid() / blocksPerBatch;
    const std::int64_t group = (blockInGrid() % blocksPerBatch * threads + threadInBlock()) / Split;
    Queries<Split> queries;
    queries.part = threadInBlock() % Split;
    queries.start(a, batch, group * queriesPerThread);

    for (std::int64_t firstKey = 0; firstKey < a.keyCount; firstKey += keysPerTile) {
#pragma unroll 1 // If unrolled, its addresses stay in registers for the whole kernel, and spill.
        for (int first = 0; first < vectorsPerTile; first += threads) {
            const int at = first + threadInBlock();
            const std::int64_t row = firstKey + at / vectorsPerRow;
            keys[at] = loadPadded(a, a.keys, batch, row, a.keyCount, at % vectorsPerRow * 4);
            values[at] = loadPadded(a, a.values, batch, row, a.keyCount, at % vectorsPerRow * 4);
        }
        __syncthreads(); // The tiles are now fully loaded.
        const std::int64_t left = a.keyCount - firstKey;
        const int valid = left < keysPerTile ? static_cast<int>(left) : keysPerTile;
#pragma unroll 1
        for (int key = 0; key < valid; key += keysPerStep)
            queries.attend(queries.rowOf(keys, key), queries.rowOf(values, key), valid - key);
        __syncthreads(); // Nobody reads the tiles any more.
    }
    queries.finish(a, batch, group * queriesPerThread);
}

template <int Split>
void launchNarrowest(cudaStream_t stream, const Arguments &a, std::int64_t batches)
{
    constexpr int widest = Split * dimsPerThread;
    if constexpr (widest < op::Attention::maxWidth) {
        if (a.width > widest) {
            launchNarrowest<2 * Split>(stream, a, batches);
            return;
        }
    }
    launch(attentionKernel<Split>, batches * divideUp(a.queryCount, queriesPerBlock<Split>),
           threads, stream, a);
}

} // namespace

void attention(cudaStream_t stream, float scale, const Shape &outShape, std::int64_t keyCount,
               const Strided &queries, const Strided &keys, const Strided &values, float *out)
{
    Arguments a{};
    a.out = out;
    a.queryCount = outShape[1];
    a.keyCount = keyCount;
    a.width = static_cast<int>(outShape[2]);
    a.scale = scale * std::numbers::log2e_v<float>;
    a.vectors = a.width % 4 == 0 && isVectorAligned(out);
    const auto describe = [&a](const Strided &input) {
        a.vectors &=
            isVectorAligned(input.data) && input.strides[0] % 4 == 0 && input.strides[1] % 4 == 0;
        return Matrix{input.data, input.strides[0], input.strides[1]};
    };
    a.queries = describe(queries);
    a.keys = describe(keys);
    a.values = describe(values);
    launchNarrowest<1>(stream, a, outShape[0]);
}

} // namespace ks::kernels
