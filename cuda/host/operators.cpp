#include "cuda/host/operators.h"

#include "cuda/recipe/operators.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace ks {
namespace {

struct HostOperator {
    const Graph &graph;
    const Node &node;
    const std::vector<const Tile *> &inputs;
    Tile &out;

    const Shape &shapeOf(int input) const { return inputs[input]->box.shape; }
    const float *valuesOf(int input) const { return inputs[input]->values.data(); }

    /// Calls `visit(element, value)` for each output element and the input broadcast to it.
    template <typename Visit> void withBroadcast(int input, Visit visit) const
    {
        const Shape &shape = shapeOf(input);
        const Shape strides = broadcastStrides(shape, denseStrides(shape), out.box.shape.size());
        const float *values = valuesOf(input);
        float *next = out.values.data();
        forEachOffset(out.box.shape, strides, 0,
                      [&](std::int64_t offset) { visit(*next++, values[offset]); });
    }

    template <typename Visit> void forEachRow(Visit visit) const
    {
        out.values = inputs[0]->values;
        const auto length = static_cast<std::size_t>(out.box.shape.back());
        for (std::size_t start = 0; start < out.values.size(); start += length)
            visit(std::span(out.values).subspan(start, length));
    }

    void operator()(const op::Elementwise &elementwise) const
    {
        withBroadcast(0, [](float &element, float value) { element = value; });
        for (int i = 0; i < elementwise.chain.length; ++i) {
            const Instruction &step = elementwise.chain.instructions[i];
            const auto apply = [&](float &element, float other) {
                element =
                    static_cast<float>(step.reversed ? applyArithmetic(step.code, other, element)
                                                     : applyArithmetic(step.code, element, other));
            };
            if (step.input != Instruction::noInput) {
                withBroadcast(step.input, apply);
                continue;
            }
            for (float &element : out.values)
                apply(element, step.constant);
        }
    }

    void operator()(const op::Reduce &reduce) const
    {
        const Shape &shape = shapeOf(0);
        const std::int64_t length = shape[reduce.dim];
        const std::int64_t inner = product(shape, reduce.dim + 1, shape.size());
        const double divisor = reduce.mean ? static_cast<double>(length) : 1;
        const float *next = valuesOf(0);
        for (std::int64_t outer = 0; outer < product(shape, 0, reduce.dim); ++outer) {
            std::vector<double> sums(inner, 0);
            for (std::int64_t row = 0; row < length; ++row) {
                for (double &sum : sums)
                    sum += *next++;
            }
            for (std::int64_t i = 0; i < inner; ++i)
                out.values[outer * inner + i] = static_cast<float>(sums[i] / divisor);
        }
    }

    void operator()(const op::Softmax &) const
    {
        forEachRow([](std::span<float> row) {
            const double largest = *std::ranges::max_element(row);
            double sum = 0;
            for (float &value : row) {
                value = static_cast<float>(std::exp(value - largest));
                sum += value;
            }
            for (float &value : row)
                value = static_cast<float>(value / sum);
        });
    }

    void operator()(const op::LayerNorm &norm) const
    {
        forEachRow([&](std::span<float> row) {
            const auto length = static_cast<double>(row.size());
            const double mean = std::accumulate(row.begin(), row.end(), 0.0) / length;
            double squares = 0;
            for (const float value : row)
                squares += (value - mean) * (value - mean);
            const double scale = 1 / std::sqrt(squares / length + norm.epsilon);
            for (std::size_t i = 0; i < row.size(); ++i)
                row[i] =
                    static_cast<float>((row[i] - mean) * scale * valuesOf(1)[i] + valuesOf(2)[i]);
        });
    }

    void operator()(const op::Matmul &) const
    {
        const std::size_t rank = out.box.shape.size();
        const std::int64_t m = out.box.shape[rank - 2];
        const std::int64_t n = out.box.shape.back();
        const std::int64_t k = shapeOf(0).back();
        std::vector<double> sums(n);
        for (std::int64_t row = 0; row < product(out.box.shape, 0, rank - 1); ++row) {
            std::ranges::fill(sums, 0);
            const float *right = valuesOf(1) + row / m * k * n;
            for (std::int64_t i = 0; i < k; ++i) {
                const double left = valuesOf(0)[row * k + i];
                for (double &sum : sums)
                    sum += left * *right++;
            }
            store(sums, row);
        }
    }

    void operator()(const op::ConvTranspose1d &conv) const
    {
        const Window &window = conv.window;
        const std::int64_t inChannels = shapeOf(0)[1];
        const std::int64_t inLength = shapeOf(0)[2];
        const std::int64_t outChannels = out.box.shape[1];
        const std::int64_t outLength = out.box.shape[2];
        // Where the first tap of the tile's first input element lands in the output tile.
        const std::int64_t shift =
            inputs[0]->box.origin[2] * window.stride - window.padding - out.box.origin[2];
        std::vector<double> sums(outLength);
        for (std::int64_t row = 0; row < out.box.shape[0] * outChannels; ++row) {
            std::ranges::fill(sums, 0);
            for (std::int64_t in = 0; in < inChannels; ++in) {
                const float *x = valuesOf(0) + (row / outChannels * inChannels + in) * inLength;
                const float *taps =
                    valuesOf(1) + (in * outChannels + row % outChannels) * window.size;
                for (std::int64_t tap = 0; tap < window.size; ++tap) {
                    const double weight = taps[tap];
                    for (std::int64_t i = 0; i < inLength; ++i) {
                        const std::int64_t at = i * window.stride + tap + shift;
                        if (at >= 0 && at < outLength)
                            sums[at] += weight * x[i];
                    }
                }
            }
            store(sums, row);
        }
    }

    void operator()(const op::AvgPool3d &pool) const
    {
        const Window &window = pool.window;
        const Box &in = inputs[0]->box;
        const auto covered = [&](int dim, std::int64_t index) {
            const std::int64_t start =
                (out.box.origin[dim] + index) * window.stride - window.padding - in.origin[dim];
            return std::pair(std::max<std::int64_t>(start, 0),
                             std::min(start + window.size, in.shape[dim]));
        };
        const Shape &shape = out.box.shape;
        const auto divisor = static_cast<double>(window.size * window.size * window.size);
        for (std::int64_t i = 0; i < std::ssize(out.values); ++i) {
            const std::int64_t row = i / shape[4];
            const auto [left, right] = covered(4, i % shape[4]);
            const auto [top, bottom] = covered(3, row % shape[3]);
            const auto [front, back] = covered(2, row / shape[3] % shape[2]);
            const std::int64_t volume = row / shape[3] / shape[2];
            double sum = 0;
            for (std::int64_t d = front; d < back; ++d) {
                for (std::int64_t h = top; h < bottom; ++h) {
                    const float *line =
                        valuesOf(0) + ((volume * in.shape[2] + d) * in.shape[3] + h) * in.shape[4];
                    sum = std::accumulate(line + left, line + right, sum);
                }
            }
            out.values[i] = static_cast<float>(sum / divisor);
        }
    }

    void operator()(const op::Reshape &) const
    {
        if (inputs[0]->values.size() == out.values.size()) {
            out.values = inputs[0]->values;
            return;
        }
        const Box &in = inputs[0]->box;
        const Shape &from = graph.nodes[node.inputs[0]].shape;
        const Shape tileStrides = denseStrides(in.shape);
        const Shape strides = denseStrides(node.shape);
        float *next = out.values.data();
        forEachOffset(out.box.shape, strides, out.box.offset(strides), [&](std::int64_t index) {
            std::int64_t offset = 0;
            for (std::size_t dim = from.size(); dim-- > 0; index /= from[dim])
                offset += (index % from[dim] - in.origin[dim]) * tileStrides[dim];
            *next++ = valuesOf(0)[offset];
        });
    }

    void operator()(const op::Permute &permute) const
    {
        const float *values = valuesOf(0);
        float *next = out.values.data();
        forEachOffset(out.box.shape, permuted(denseStrides(shapeOf(0)), permute.order), 0,
                      [&](std::int64_t offset) { *next++ = values[offset]; });
    }

    void operator()(const op::Narrow &) const { out.values = inputs[0]->values; }
    void operator()(const op::Contiguous &) const { out.values = inputs[0]->values; }

    template <typename Kind> void operator()(const Kind &) const
    {
        throw std::logic_error("the CPU reference cannot compute " + node.label);
    }

    void store(const std::vector<double> &sums, std::int64_t row) const
    {
        std::ranges::transform(sums, out.values.begin() + row * std::ssize(sums),
                               [](double sum) { return static_cast<float>(sum); });
    }
};

} // namespace

Tile computeOnHost(const Graph &graph, const Node &node, const Box &box,
                   const std::vector<const Tile *> &inputs)
{
    Tile out(box);
    std::visit(HostOperator{graph, node, inputs, out}, node.operation);
    return out;
}

} // namespace ks
