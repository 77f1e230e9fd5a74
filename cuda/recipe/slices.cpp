#include "cuda/recipe/slices.h"

namespace ks {
namespace {

/// The cost of one element of the node's result, in multiply-adds of a matrix product.
double workPerElement(const Graph &graph, const Node &node)
{
    constexpr double onePass = 12;
    if (const auto *pool = node.as<op::Pool>())
        return onePass + 4 * static_cast<double>(elementCount(pool->window.size));
    if (const auto *pointwise = node.as<op::Pointwise>())
        return pointwise->function >= Function::Exp ? 3 * onePass : onePass;
    return onePass + graph.flops(node) / 2 / static_cast<double>(elementCount(node.shape));
}

} // namespace

ReferenceCost referenceCost(const Graph &graph, const Box &outputBox)
{
    const std::vector<std::optional<Box>> boxes = neededBoxes(graph, outputBox);
    ReferenceCost cost;
    for (std::size_t id = 0; id < boxes.size(); ++id) {
        if (const std::optional<Box> &box = boxes[id]) {
            const std::int64_t elements = elementCount(box->shape);
            cost.work += static_cast<double>(elements) * workPerElement(graph, graph.nodes[id]);
            cost.bytes += elements * bytesOf(DataType::Fp32);
        }
    }
    cost.bytes += elementCount(outputBox.shape) * bytesOf(DataType::Fp32);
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
