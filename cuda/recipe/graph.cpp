#include "cuda/recipe/graph.h"

namespace ks {

Window Window::widened(std::size_t rank) const
{
    return {padded(size, rank, 1), padded(stride, rank, 1), padded(padding, rank, 0),
            padded(dilation, rank, 1)};
}

bool Node::isView() const
{
    return as<op::Reshape>() || as<op::Permute>() || as<op::Narrow>() || as<op::Flip>() ||
           as<op::Contiguous>();
}

double Graph::flops(const Node &node) const
{
    const auto count = [](const Shape &shape) { return static_cast<double>(elementCount(shape)); };
    if (node.as<op::Matmul>())
        return 2 * count(node.shape) * static_cast<double>(input(node, 0).shape.back());
    if (node.as<op::Attention>())
        return 4 * count(node.shape) * static_cast<double>(input(node, 1).shape[1]);
    if (const auto *convolution = node.as<op::Convolution>()) {
        const Shape &weight = input(node, 1).shape;
        return 2 * count(convolution->transposed ? input(node, 0).shape : node.shape) *
               static_cast<double>(product(weight, 1, weight.size()));
    }
    return 0;
}

double Graph::flops() const
{
    double total = 0;
    for (const Node &node : nodes)
        total += flops(node);
    return total;
}

std::int64_t Graph::minimumBytes() const
{
    std::int64_t bytes = nodes[output].bytes();
    for (const Node &node : nodes)
        bytes += node.as<op::Source>() ? node.bytes() : 0;
    return bytes;
}

Graph Graph::between(const std::vector<NodeId> &given, NodeId last) const
{
    Graph part{{nodes.begin(), nodes.begin() + last + 1}, last};
    for (const NodeId id : given) {
        part.nodes[id].operation = op::Given{};
        part.nodes[id].inputs.clear();
    }
    return part;
}

} // namespace ks
