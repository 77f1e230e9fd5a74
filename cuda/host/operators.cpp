#include "cuda/host/operators.h"

#include <stdexcept>

namespace ks {
namespace {

struct HostOperator {
    const Graph &graph;
    const Node &node;
    const std::vector<const Tile *> &inputs;
    Tile &out;

    const Shape &shapeOf(int input) const { return inputs[input]->box.shape; }
    const float *valuesOf(int input) const { return inputs[input]->values.data(); }

    /// Calls `visit(element, offset)` for each output element, in order.
    template <typename Visit>
    void forEachElement(const Shape &strides, std::int64_t origin, Visit visit) const
    {
        float *next = out.values.data();
        forEachOffset(out.box.shape, strides, origin,
                      [&](std::int64_t offset) { visit(*next++, offset); });
    }

    /// Calls `visit(out, count, values)` for each row of the output and the input broadcast to it.
    template <typename Visit> void withBroadcast(int input, Visit visit) const
    {
        const Shape &shape = shapeOf(input);
        float *next = out.values.data();
        forEachRow(out.box.shape,
                   broadcastStrides(shape, denseStrides(shape), out.box.shape.size()), 0,
                   [&](std::int64_t at, std::int64_t count, std::int64_t stride) {
                       visit(next, count, FloatRow{valuesOf(input) + at, stride});
                       next += count;
                   });
    }

    void copy(const Shape &strides, std::int64_t origin) const
    {
        const float *values = valuesOf(0);
        forEachElement(strides, origin,
                       [&](float &element, std::int64_t at) { element = values[at]; });
    }

    void operator()(const op::Ramp &ramp) const
    {
        forEachElement(ramp.steps, out.box.offset(ramp.steps),
                       [](float &element, std::int64_t at) { element = static_cast<float>(at); });
    }

    void operator()(const op::Mask &mask) const
    {
        const Shape strides = denseStrides(node.shape);
        forEachElement(strides, out.box.offset(strides), [&](float &element, std::int64_t at) {
            element = randomBits(mask.stream, at) < mask.threshold ? 0 : 1;
        });
    }

    void operator()(const op::Pointwise &pointwise) const
    {
        const auto apply = [&](FloatRow left, FloatRow right, float *results, std::int64_t count) {
            evaluateAll(pointwise.function, left, right, pointwise.second, results, count);
        };
        float *const results = out.values.data();
        if (inputs.size() == 1) {
            const FloatRow values{valuesOf(0), 1};
            const FloatRow constant{&pointwise.first, 0};
            apply(pointwise.reversed ? constant : values, pointwise.reversed ? values : constant,
                  results, std::ssize(out.values));
            return;
        }
        const float *left = valuesOf(0);
        if (shapeOf(0) != out.box.shape) {
            withBroadcast(0, [](float *row, std::int64_t count, FloatRow values) {
                evaluateAll(Function::Identity, values, values, 0, row, count);
            });
            left = results;
        }
        withBroadcast(1, [&](float *row, std::int64_t count, FloatRow right) {
            apply({left + (row - results), 1}, right, row, count);
        });
    }

    void operator()(const op::Reduce &reduce) const { reduceOnHost(reduce, *inputs[0], out); }
    void operator()(const op::Scan &scan) const { scanOnHost(scan, *inputs[0], out); }
    void operator()(const op::Pool &pool) const { poolOnHost(pool, *inputs[0], out); }

    void operator()(const op::Sort &) const { sortOnHost(*inputs[0], out); }
    void operator()(const op::SequenceAttention &) const { attendOnHost(graph, node, out); }
    void operator()(const op::Expand &) const
    {
        copy(broadcastStrides(shapeOf(0), denseStrides(shapeOf(0)), shapeOf(0).size()), 0);
    }

    void operator()(const op::Histogram &) const
    {
        Tile counts(Box::whole(node.shape));
        for (const float value : inputs[0]->values)
            ++counts.values[static_cast<std::size_t>(value)];
        out = counts.cropped(out.box);
    }

    void operator()(const op::Gather &gather) const
    {
        Box from = out.box;
        from.shape[gather.dim] = 1;
        for (std::int64_t i = 0; i < out.box.shape[gather.dim]; ++i) {
            from.origin[gather.dim] = static_cast<std::int64_t>(valuesOf(1)[i]);
            Tile slice = inputs[0]->cropped(from);
            slice.box.origin[gather.dim] = out.box.origin[gather.dim] + i;
            out.paste(slice);
        }
    }

    void operator()(const op::Convolution &convolution) const
    {
        convolveOnHost(convolution, node.shape[1], *inputs[0], *inputs[1], out);
    }

    void operator()(const op::Matmul &matmul) const
    {
        const std::size_t rank = out.box.shape.size();
        const std::int64_t m = out.box.shape[rank - 2];
        const std::int64_t n = out.box.shape.back();
        const std::int64_t k = shapeOf(0).back();
        std::vector<double> sums(n);
        for (std::int64_t row = 0; row < product(out.box.shape, 0, rank - 1); ++row) {
            if (inputs.size() == 3)
                std::ranges::copy(inputs[2]->values, sums.begin());
            else
                std::ranges::fill(sums, 0);
            const float *right = valuesOf(1) + row / m * k * n;
            for (std::int64_t i = 0; i < k; ++i) {
                const double left = valuesOf(0)[row * k + i];
                for (double &sum : sums)
                    sum += left * *right++;
            }
            for (double &sum : sums)
                sum *= matmul.alpha;
            out.store(sums, row);
        }
    }

    void operator()(const op::Concat &concat) const
    {
        const int dim = concat.dim;
        std::int64_t start = 0;
        for (std::size_t input = 0; input < inputs.size(); ++input) {
            Tile moved = *inputs[input];
            moved.box.origin[dim] += start;
            start += graph.input(node, input).shape[dim];
            const std::int64_t place = moved.box.origin[dim] - out.box.origin[dim];
            if (place >= 0 && place < out.box.shape[dim])
                out.paste(moved);
        }
    }

    void operator()(const op::Reshape &) const
    {
        if (inputs[0]->values.size() == out.values.size()) {
            out.values = inputs[0]->values;
            return;
        }
        const Box &in = inputs[0]->box;
        const Shape &from = graph.input(node, 0).shape;
        const Shape tileStrides = denseStrides(in.shape);
        const Shape strides = denseStrides(node.shape);
        forEachElement(strides, out.box.offset(strides), [&](float &element, std::int64_t index) {
            std::int64_t offset = 0;
            for (std::size_t dim = from.size(); dim-- > 0; index /= from[dim])
                offset += (index % from[dim] - in.origin[dim]) * tileStrides[dim];
            element = valuesOf(0)[offset];
        });
    }

    void operator()(const op::Permute &permute) const
    {
        copy(permuted(denseStrides(shapeOf(0)), permute.order), 0);
    }

    void operator()(const op::Flip &flip) const
    {
        Shape strides = denseStrides(shapeOf(0));
        std::int64_t origin = 0;
        for (const std::int64_t dim : flip.dims) {
            origin += (shapeOf(0)[dim] - 1) * strides[dim];
            strides[dim] = -strides[dim];
        }
        copy(strides, origin);
    }

    void operator()(const op::Narrow &) const { out.values = inputs[0]->values; }
    void operator()(const op::Contiguous &) const { out.values = inputs[0]->values; }

    template <typename Kind> void operator()(const Kind &) const
    {
        throw std::logic_error("the CPU reference cannot compute " + node.label);
    }
};

} // namespace

Tile computeOnHost(const Graph &graph, const Node &node, const Box &box,
                   const std::vector<const Tile *> &inputs)
{
    Tile out(box);
    std::visit(HostOperator{graph, node, inputs, out}, node.operation);
    if (!node.isView())
        roundTo(node.type, out.values);
    return out;
}

} // namespace ks
