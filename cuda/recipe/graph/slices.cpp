#include "cuda/recipe/graph/slices.h"

namespace ks {
namespace {

/// Returns the cost of one element of the node's result, in multiply-adds of a matrix product.
double workPerElement(const Graph &graph, const Node &node)
{
    constexpr double onePass = 12;
    if (node.as<op::Sort>())
        return 20 * onePass;
    if (const auto *pool = node.as<op::Pool>())
        return onePass + 4 * static_cast<double>(elementCount(pool->window.size));
    if (const auto *pointwise = node.as<op::Pointwise>())
        return pointwise->function >= Function::Exp ? 3 * onePass : onePass;
    return onePass + graph.flops(node) / 2 / static_cast<double>(elementCount(node.shape));
}

/// The reference generates each key once for each sequence and key head, and computes whole rows.
double attentionWork(const Node &node, const op::SequenceAttention &attention, const Box &box)
{
    const std::int64_t group = node.shape[1] / attention.keyHeads;
    const std::int64_t keyHeads =
        (box.origin[1] + box.shape[1] - 1) / group - box.origin[1] / group + 1;
    // Every slice is charged as one of the longest rows would be.
    const op::SequenceAttention::Sequence &longest = attention.sequences.front();
    const std::int64_t sequences = std::min<std::int64_t>(divideUp(box.shape[0], longest.queries),
                                                          std::ssize(attention.sequences));
    return static_cast<double>(longest.keys * (attention.keyWidth + attention.valueWidth)) *
           static_cast<double>(12 * sequences * keyHeads + 2 * box.shape[0] * box.shape[1]);
}

} // namespace

ReferenceCost referenceCost(const Graph &graph, const Box &outputBox)
{
    const std::vector<std::optional<Box>> boxes = neededBoxes(graph, outputBox);
    ReferenceCost cost;
    for (std::size_t id = 0; id < boxes.size(); ++id) {
        if (const std::optional<Box> &box = boxes[id]) {
            const std::int64_t elements = elementCount(box->shape);
            const Node &node = graph.nodes[id];
            const auto *attention = node.as<op::SequenceAttention>();
            cost.work += attention ? attentionWork(node, *attention, *box)
                                   : static_cast<double>(elements) * workPerElement(graph, node);
            cost.bytes += elements * bytesOf(DataType::Fp32);
        }
    }
    cost.bytes += elementCount(outputBox.shape) * bytesOf(DataType::Fp32);
    return cost;
}

ReferenceCost referenceCost(const Graph &graph)
{
    ReferenceCost total;
    for (const NodeId output : graph.outputs()) {
        const Node &node = graph.nodes[output];
        const ReferenceCost cost = referenceCost(graph.between({}, output), Box::whole(node.shape));
        total.work += cost.work;
        total.bytes += cost.bytes;
        // The cache is charged too, so that shrinking makes it small as well.
        if (node.as<op::SequenceAttention>())
            total.work += static_cast<double>(12 * elementCount(graph.input(node, 1).shape));
    }
    return total;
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
        // The middle slice is aligned, as one that straddles two rows of a reshape costs far more.
        middle.origin[dim] = last.origin[dim] / first.shape[dim] / 2 * first.shape[dim];
    }
    if (middle == first)
        return {first, last};
    return {first, middle, last};
}

} // namespace ks
