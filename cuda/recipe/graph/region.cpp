#include "cuda/recipe/graph/region.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace ks {
namespace {

/// Sets one dimension to the indices `first` to `last`, cut to the tensor and never empty.
void setRange(Box &box, std::size_t dim, std::int64_t first, std::int64_t last, const Shape &tensor)
{
    box.origin[dim] = std::clamp<std::int64_t>(first, 0, tensor[dim] - 1);
    box.shape[dim] = std::clamp(last, box.origin[dim], tensor[dim] - 1) - box.origin[dim] + 1;
}

std::int64_t lastIndex(const Box &box, std::size_t dim)
{
    return box.origin[dim] + box.shape[dim] - 1;
}

Box withWhole(Box box, std::size_t dim, const Shape &tensor)
{
    setRange(box, dim, 0, tensor[dim] - 1, tensor);
    return box;
}

Box boundingBox(Box box, const Box &other, const Shape &tensor)
{
    for (std::size_t dim = 0; dim < tensor.size(); ++dim) {
        setRange(box, dim, std::min(box.origin[dim], other.origin[dim]),
                 std::max(lastIndex(box, dim), lastIndex(other, dim)), tensor);
    }
    return box;
}

Box beforeReshape(const Box &box, const Shape &from, const Shape &to)
{
    Box result = Box::whole(from);
    for (const ReshapeGroup &group : reshapeGroups(from, to)) {
        std::int64_t first = 0;
        std::int64_t last = 0;
        for (std::size_t dim = group.toFirst; dim < group.toLast; ++dim) {
            first = first * to[dim] + box.origin[dim];
            last = last * to[dim] + lastIndex(box, dim);
        }
        // Past the first dimension in which the two ends differ, any index can occur.
        for (std::size_t dim = group.fromFirst; dim < group.fromLast; ++dim) {
            const std::int64_t inner = product(from, dim + 1, group.fromLast);
            setRange(result, dim, first / inner, last / inner, from);
            if (result.shape[dim] > 1)
                break;
            first %= inner;
            last %= inner;
        }
    }
    return result;
}

Box beforeBroadcast(const Box &box, const Shape &from)
{
    Box result = Box::whole(from);
    const std::size_t skipped = box.shape.size() - from.size();
    for (std::size_t dim = 0; dim < from.size(); ++dim)
        setRange(result, dim, box.origin[skipped + dim], lastIndex(box, skipped + dim), from);
    return result;
}

Box beforeWindow(const Box &box, const Window &window, bool transposed, const Shape &from)
{
    Box result = box;
    for (std::size_t i = 0; i < window.size.size(); ++i) {
        const std::size_t dim = 2 + i;
        const std::int64_t stride = window.stride[i];
        const std::int64_t padding = window.padding[i];
        const std::int64_t reach = window.span(i) - 1;
        if (transposed) {
            setRange(result, dim, (box.origin[dim] + padding - reach) / stride,
                     (lastIndex(box, dim) + padding) / stride, from);
        } else {
            setRange(result, dim, box.origin[dim] * stride - padding,
                     lastIndex(box, dim) * stride - padding + reach, from);
        }
    }
    return result;
}

Box beforeConvolution(const Graph &graph, const Node &node, std::size_t input, const Box &box)
{
    const auto &convolution = std::get<op::Convolution>(node.operation);
    const Shape &from = graph.input(node, input).shape;
    const std::int64_t ins = graph.input(node, 0).shape[1] / convolution.groups;
    const std::int64_t outs = node.shape[1] / convolution.groups;
    const std::int64_t firstGroup = box.origin[1] / outs;
    const std::int64_t lastGroup = lastIndex(box, 1) / outs;

    Box result = input == 0 ? beforeWindow(box, convolution.window, convolution.transposed, from)
                            : Box::whole(from);
    if (input == 1 && !convolution.transposed) {
        setRange(result, 0, box.origin[1], lastIndex(box, 1), from);
        return result;
    }
    setRange(result, 1 - input, firstGroup * ins, (lastGroup + 1) * ins - 1, from);
    if (input == 1 && firstGroup == lastGroup)
        setRange(result, 1, box.origin[1] % outs, lastIndex(box, 1) % outs, from);
    return result;
}

Box beforeConcat(const Graph &graph, const Node &node, std::size_t input, Box box)
{
    const int dim = std::get<op::Concat>(node.operation).dim;
    for (std::size_t earlier = 0; earlier < input; ++earlier)
        box.origin[dim] -= graph.input(node, earlier).shape[dim];
    setRange(box, dim, box.origin[dim], lastIndex(box, dim), graph.input(node, input).shape);
    return box;
}

Box beforePermute(const Box &box, const Shape &order)
{
    Box result = box;
    for (std::size_t dim = 0; dim < order.size(); ++dim) {
        result.origin[order[dim]] = box.origin[dim];
        result.shape[order[dim]] = box.shape[dim];
    }
    return result;
}

} // namespace

std::int64_t Box::offset(const Shape &strides) const
{
    return std::inner_product(origin.begin(), origin.end(), strides.begin(), std::int64_t{0});
}

std::array<Box, 2> Box::halves(std::size_t dim) const
{
    std::array parts = {*this, *this};
    parts[0].shape[dim] /= 2;
    parts[1].origin[dim] += parts[0].shape[dim];
    parts[1].shape[dim] -= parts[0].shape[dim];
    return parts;
}

Box inputBox(const Graph &graph, const Node &node, std::size_t input, const Box &box)
{
    const Shape &from = graph.input(node, input).shape;
    const std::size_t rank = from.size();
    return std::visit(
        Overloaded{
            [&](const op::Pointwise &) { return beforeBroadcast(box, from); },
            [&](const op::Reduce &reduce) {
                Box result = box;
                for (const std::int64_t dim : reduce.dims)
                    result = withWhole(result, dim, from);
                return result;
            },
            [&](const op::Scan &scan) {
                Box result = box;
                setRange(result, scan.dim, 0, lastIndex(box, scan.dim), from);
                return result;
            },
            [&](const op::Gather &gather) {
                return input == 0 ? withWhole(box, gather.dim, from)
                                  : Box{{box.origin[gather.dim]}, {box.shape[gather.dim]}};
            },
            [&](const op::Sort &) { return Box::whole(from); },
            [&](const op::Histogram &) { return Box::whole(from); },
            // The reference generates the rows that it needs, as a cache can take gigabytes.
            [&](const op::SequenceAttention &) { return Box::whole(Shape(rank, 1)); },
            [&](const op::Expand &) { return beforeBroadcast(box, from); },
            [&](const op::Matmul &) {
                return input == 2 ? beforeBroadcast(box, from)
                                  : withWhole(box, rank - 1 - input, from);
            },
            [&](const op::Convolution &) { return beforeConvolution(graph, node, input, box); },
            [&](const op::Pool &pool) { return beforeWindow(box, pool.window, false, from); },
            [&](const op::Concat &) { return beforeConcat(graph, node, input, box); },
            [&](const op::Flip &flip) {
                Box result = box;
                for (const std::int64_t dim : flip.dims)
                    result.origin[dim] = from[dim] - 1 - lastIndex(box, dim);
                return result;
            },
            [&](const op::Reshape &) { return beforeReshape(box, from, node.shape); },
            [&](const op::Permute &permute) { return beforePermute(box, permute.order); },
            [&](const op::Narrow &narrow) {
                Box result = box;
                result.origin[narrow.dim] += narrow.start;
                return result;
            },
            [&](const op::Contiguous &) { return box; },
            [](const auto &) -> Box { throw std::logic_error("regions need an unfused graph"); },
        },
        node.operation);
}

std::vector<std::optional<Box>> neededBoxes(const Graph &graph, const Box &outputBox)
{
    std::vector<std::optional<Box>> boxes(graph.nodes.size());
    boxes[graph.output] = outputBox;
    for (NodeId id = graph.output; id >= 0; --id) {
        const Node &node = graph.nodes[id];
        const std::optional<Box> &box = boxes[id];
        if (!box)
            continue;
        for (std::size_t input = 0; input < node.inputs.size(); ++input) {
            const Box read = inputBox(graph, node, input, *box);
            std::optional<Box> &needed = boxes[node.inputs[input]];
            needed = boundingBox(needed.value_or(read), read, graph.input(node, input).shape);
        }
    }
    return boxes;
}

} // namespace ks
