#include "cuda/recipe/fusion/products.h"

namespace ks::fusion {
namespace {

/// Steps back over a multiplication by a constant, and multiplies `scale` by that.
NodeId beforeScaling(const Graph &graph, NodeId id, float &scale)
{
    const Node &node = graph.nodes[id];
    const auto *pointwise = node.as<op::Pointwise>();
    if (!pointwise || pointwise->function != Function::Multiply || node.inputs.size() != 1)
        return id;
    scale *= pointwise->first;
    return node.inputs[0];
}

/// Returns the input of a softmax over the last of three dimensions, known by its ExpSum.
std::optional<NodeId> beforeSoftmax(const Graph &graph, const Node &node)
{
    const auto *sum = node.as<op::Pointwise>() && node.inputs.size() == 2
                          ? graph.input(node, 1).as<op::Reduce>()
                          : nullptr;
    if (!sum || sum->kind != Reduction::ExpSum || sum->dims != Shape{2})
        return std::nullopt;
    return graph.input(node, 1).inputs[0];
}

} // namespace

Graph formAttention(Graph graph)
{
    for (Node &node : graph.nodes) {
        if (!node.as<op::Matmul>() || node.shape.size() != 3 || node.type != DataType::Fp32 ||
            node.shape[2] > op::Attention::maxWidth)
            continue;
        const std::optional<NodeId> scaled = beforeSoftmax(graph, graph.input(node, 0));
        if (!scaled)
            continue;
        op::Attention attention;
        const Node &scores = graph.nodes[beforeScaling(graph, *scaled, attention.scale)];
        const Node *keys = scores.as<op::Matmul>() && scores.as<op::Matmul>()->narrow.empty()
                               ? &graph.input(scores, 1)
                               : nullptr;
        const auto *permute = keys ? keys->as<op::Permute>() : nullptr;
        if (!permute || permute->order != Shape{0, 2, 1} || keys->shape[1] != node.shape[2])
            continue;
        node.inputs = {beforeScaling(graph, scores.inputs[0], attention.scale), keys->inputs[0],
                       node.inputs[1]};
        node.label = "attention";
        node.operation = attention;
    }
    return graph;
}

} // namespace ks::fusion
