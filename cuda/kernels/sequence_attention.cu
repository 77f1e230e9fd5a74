// Attention over ragged or paged keys, for what cuDNN cannot plan. It is plain, and uses no tensor
// cores: a block takes one query in one head, and its warps take the keys in turns. Each keeps a
// running maximum, sum and output, so no score is ever stored.

#include "cuda/kernels/access.cuh"
#include "cuda/kernels/kernels.h"

#include <cfloat>
#include <numbers>

namespace ks::kernels {
namespace {

using Role = op::SequenceAttention::Role;

constexpr int warps = 8;
constexpr int threads = warps * warpLanes;
constexpr int maxValueWidth = op::SequenceAttention::maxValueWidth;
constexpr int valuesPerLane = maxValueWidth / warpLanes;

struct Arguments {
    const void *queries, *keys, *values, *secondQueries, *secondKeys;
    const int *keyOffsets, *queryOffsets, *pages, *lastPageLengths;
    void *out;
    float *logSums;
    int sequences, heads, keyHeads, pageSize;
    int keyWidth, secondWidth, valueWidth;
    bool causal;
    float scale; ///< Includes log2(e), so that exp2 can stand in for exp.
};

/// The keys that a query sees.
struct Reach {
    int firstEntry;
    std::int64_t keys;
};

__device__ Reach reachOf(const Arguments &a, int query)
{
    int sequence = a.queryOffsets ? 0 : query;
    for (int end = a.queryOffsets ? a.sequences : 0; end - sequence > 1;) {
        const int middle = (sequence + end) / 2;
        (a.queryOffsets[middle] <= query ? sequence : end) = middle;
    }
    const int first = a.keyOffsets[sequence];
    const int lastLength = a.lastPageLengths ? a.lastPageLengths[sequence] : a.pageSize;
    const int laterQueries =
        a.causal && a.queryOffsets ? a.queryOffsets[sequence + 1] - 1 - query : 0;
    return {first, std::int64_t{a.keyOffsets[sequence + 1] - first - 1} * a.pageSize + lastLength -
                       laterQueries};
}

template <typename T>
__device__ float elementOf(const void *tensor, std::int64_t row, int width, int i)
{
    float value = 0;
    load<1>(static_cast<const T *>(tensor) + row * width + i, &value);
    return value;
}

template <typename T>
__global__ void __launch_bounds__(threads) sequenceAttentionKernel(const Arguments a)
{
    __shared__ float query[op::SequenceAttention::maxKeyWidth];
    __shared__ float outputs[warps][maxValueWidth];
    __shared__ float largests[warps];
    __shared__ float sums[warps];

    const std::int64_t queryRow = blockInGrid();
    const int keyHead = static_cast<int>(queryRow % a.heads) / (a.heads / a.keyHeads);
    const int lane = threadInBlock() % warpLanes;
    const int warp = threadInBlock() / warpLanes;
    for (int i = threadInBlock(); i < a.keyWidth + a.secondWidth; i += threads) {
        query[i] = a.scale * (i < a.keyWidth ? elementOf<T>(a.queries, queryRow, a.keyWidth, i)
                                             : elementOf<T>(a.secondQueries, queryRow,
                                                            a.secondWidth, i - a.keyWidth));
    }
    __syncthreads(); // The query is now fully loaded.

    const Reach reach = reachOf(a, static_cast<int>(queryRow / a.heads));
    float largest = -FLT_MAX;
    float sum = 0;
    float output[valuesPerLane] = {};
    for (std::int64_t key = warp; key < reach.keys; key += warps) {
        const std::int64_t entry = reach.firstEntry + key / a.pageSize;
        const std::int64_t row =
            ((a.pages ? a.pages[entry] : entry) * a.pageSize + key % a.pageSize) * a.keyHeads +
            keyHead;
        float score = 0;
        for (int i = lane; i < a.keyWidth; i += warpLanes)
            score += query[i] * elementOf<T>(a.keys, row, a.keyWidth, i);
        for (int i = lane; i < a.secondWidth; i += warpLanes)
            score += query[a.keyWidth + i] * elementOf<T>(a.secondKeys, row, a.secondWidth, i);
#pragma unroll
        for (int distance = 1; distance < warpLanes; distance *= 2)
            score += __shfl_xor_sync(wholeWarp, score, distance);

        const float rescale = exp2f(largest - fmaxf(largest, score));
        largest = fmaxf(largest, score);
        const float weight = exp2f(score - largest);
        sum = sum * rescale + weight;
#pragma unroll
        for (int i = 0; i < valuesPerLane; ++i) {
            if (lane + i * warpLanes < a.valueWidth)
                output[i] = output[i] * rescale + weight * elementOf<T>(a.values, row, a.valueWidth,
                                                                        lane + i * warpLanes);
        }
    }

#pragma unroll
    for (int i = 0; i < valuesPerLane; ++i)
        outputs[warp][lane + i * warpLanes] = output[i];
    if (lane == 0) {
        largests[warp] = largest;
        sums[warp] = sum;
    }
    __syncthreads(); // Every warp has stored its partial result.

    for (const float other : largests)
        largest = fmaxf(largest, other);
    sum = 0;
    for (int other = 0; other < warps; ++other)
        sum += sums[other] * exp2f(largests[other] - largest);
    for (int i = threadInBlock(); i < a.valueWidth; i += threads) {
        float result = 0;
        for (int other = 0; other < warps; ++other)
            result += outputs[other][i] * exp2f(largests[other] - largest);
        result /= sum;
        store<1>(&result, static_cast<T *>(a.out) + queryRow * a.valueWidth + i);
    }
    if (threadInBlock() == 0)
        a.logSums[queryRow] = largest + log2f(sum);
}

} // namespace

void sequenceAttention(cudaStream_t stream, const op::SequenceAttention &attention, DataType type,
                       const Shape &outShape, std::int64_t secondWidth,
                       const std::vector<void *> &inputs, void *out, float *logSums)
{
    const auto tensor = [&](Role role) -> const void * {
        const std::optional<std::size_t> input = attention.inputFor(role);
        return input ? inputs[*input] : nullptr;
    };
    const auto index = [&](Role role) { return static_cast<const int *>(tensor(role)); };
    const auto narrow = [](std::int64_t figure) { return static_cast<int>(figure); };
    const Arguments a{tensor(Role::Query),
                      tensor(Role::Key),
                      tensor(Role::Value),
                      tensor(Role::SecondQuery),
                      tensor(Role::SecondKey),
                      index(Role::KeyOffsets),
                      index(Role::QueryOffsets),
                      index(Role::Pages),
                      index(Role::LastPageLengths),
                      out,
                      logSums,
                      narrow(std::ssize(attention.sequences)),
                      narrow(outShape[1]),
                      narrow(attention.keyHeads),
                      narrow(attention.pageSize),
                      narrow(attention.keyWidth - secondWidth),
                      narrow(secondWidth),
                      narrow(attention.valueWidth),
                      attention.causal,
                      attention.scale * std::numbers::log2e_v<float>};
    withFloating(type, [&]<typename T>(T) {
        launch(sequenceAttentionKernel<T>, outShape[0] * outShape[1], threads, stream, a);
    });
}

} // namespace ks::kernels
