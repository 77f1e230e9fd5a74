#include "cuda/recipe/region.h"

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

Box beforeConvTranspose(const Box &box, const Window &window, const Shape &from)
{
    Box result = withWhole(box, 1, from);
    setRange(result, 2, (box.origin[2] + window.padding - window.size + 1) / window.stride,
             (lastIndex(box, 2) + window.padding) / window.stride, from);
    return result;
}

Box beforePool(const Box &box, const Window &window, const Shape &from)
{
    Box result = box;
    for (std::size_t dim = 2; dim < from.size(); ++dim) {
        setRange(result, dim, box.origin[dim] * window.stride - window.padding,
                 lastIndex(box, dim) * window.stride - window.padding + window.size - 1, from);
    }
    return result;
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

/// The cost of one element of the node's result, in multiply-adds of a matrix product.
double workPerElement(const Graph &graph, const Node &node)
{
    constexpr double onePass = 12;
    const auto extent = [&](std::size_t input, std::size_t dim) {
        return static_cast<double>(graph.nodes[node.inputs[input]].shape[dim]);
    };
    if (node.as<op::Matmul>())
        return onePass + extent(0, node.shape.size() - 1);
    if (node.as<op::ConvTranspose1d>())
        return onePass + extent(1, 0) * extent(1, 2);
    if (const auto *pool = node.as<op::AvgPool3d>()) {
        const auto size = static_cast<double>(pool->window.size);
        return onePass + 4 * size * size * size;
    }
    return node.as<op::Softmax>() ? 3 * onePass : onePass;
}

} // namespace

std::int64_t Box::offset(const Shape &strides) const
{
    return std::inner_product(origin.begin(), origin.end(), strides.begin(), std::int64_t{0});
}

Box inputBox(const Graph &graph, const Node &node, std::size_t input, const Box &box)
{
    const Shape &from = graph.nodes[node.inputs[input]].shape;
    const std::size_t rank = from.size();
    return std::visit(
        Overloaded{
            [&](const op::Elementwise &) { return beforeBroadcast(box, from); },
            [&](const op::Reduce &reduce) { return withWhole(box, reduce.dim, from); },
            [&](const op::Softmax &) { return box; },
            [&](const op::LayerNorm &) { return input == 0 ? box : Box::whole(from); },
            [&](const op::Matmul &) { return withWhole(box, rank - 1 - input, from); },
            [&](const op::ConvTranspose1d &conv) {
                return input == 0 ? beforeConvTranspose(box, conv.window, from)
                                  : withWhole(withWhole(box, 0, from), 2, from);
            },
            [&](const op::AvgPool3d &pool) { return beforePool(box, pool.window, from); },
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
        std::optional<Box> &box = boxes[id];
        if (!box)
            continue;
        if (node.as<op::Softmax>() || node.as<op::LayerNorm>())
            box = withWhole(*box, node.shape.size() - 1, node.shape);
        for (std::size_t input = 0; input < node.inputs.size(); ++input) {
            const Box read = inputBox(graph, node, input, *box);
            std::optional<Box> &needed = boxes[node.inputs[input]];
            needed =
                boundingBox(needed.value_or(read), read, graph.nodes[node.inputs[input]].shape);
        }
    }
    return boxes;
}

ReferenceCost referenceCost(const Graph &graph, const Box &outputBox)
{
    const std::vector<std::optional<Box>> boxes = neededBoxes(graph, outputBox);
    ReferenceCost cost;
    for (std::size_t id = 0; id < boxes.size(); ++id) {
        if (const std::optional<Box> &box = boxes[id]) {
            const std::int64_t elements = elementCount(box->shape);
            cost.work += static_cast<double>(elements) * workPerElement(graph, graph.nodes[id]);
            cost.bytes += elements * bytesPerElement;
        }
    }
    cost.bytes += elementCount(outputBox.shape) * bytesPerElement;
    return cost;
}

ReferenceCost referenceCost(const Graph &graph)
{
    return referenceCost(graph, Box::whole(graph.outputShape()));
}

std::vector<Box> boxesToCheck(const Graph &graph, double work)
{
    const Shape &shape = graph.outputShape();
    Box first = Box::whole(shape);
    for (double cost = referenceCost(graph, first).work; cost > work;) {
        // Halve the dimension that saves most. Stop where what is left is work that every
        // slice shares, such as attention's keys: a thinner slice would only check less.
        Box best = first;
        double bestCost = 0.9 * cost;
        for (std::size_t dim = 0; dim < shape.size(); ++dim) {
            Box half = first;
            half.shape[dim] = (half.shape[dim] + 1) / 2;
            if (const double halfCost = referenceCost(graph, half).work; halfCost < bestCost) {
                best = half;
                bestCost = halfCost;
            }
        }
        if (best == first)
            break;
        first = best;
        cost = bestCost;
    }
    if (first.shape == shape)
        return {first};

    Box middle = first;
    Box last = first;
    for (std::size_t dim = 0; dim < shape.size(); ++dim) {
        last.origin[dim] = shape[dim] - first.shape[dim];
        // On the grid of slices: one that straddles two rows of a reshape costs far more.
        middle.origin[dim] = last.origin[dim] / first.shape[dim] / 2 * first.shape[dim];
    }
    if (middle == first)
        return {first, last};
    return {first, middle, last};
}

} // namespace ks
