#include "cuda/recipe/graph/graph.h"

#include <map>

namespace ks {

Window Window::widened(std::size_t rank) const
{
    return {padded(size, rank, 1), padded(stride, rank, 1), padded(padding, rank, 0),
            padded(dilation, rank, 1)};
}

Shape op::Source::stridesFor(const Shape &shape) const
{
    if (order.empty())
        return denseStrides(shape);
    const Shape inMemory = denseStrides(permuted(shape, order));
    Shape strides(shape.size());
    for (std::size_t place = 0; place < order.size(); ++place)
        strides[order[place]] = inMemory[place];
    return strides;
}

std::optional<std::size_t> op::SequenceAttention::inputFor(Role role) const
{
    const auto found = std::ranges::find(roles, role);
    return found == roles.end() ? std::nullopt : std::optional<std::size_t>(found - roles.begin());
}

std::vector<NodeId> Graph::outputs() const
{
    std::vector all = {output};
    all.insert(all.end(), furtherOutputs.begin(), furtherOutputs.end());
    return all;
}

bool Node::isView() const
{
    return as<op::Reshape>() || as<op::Expand>() || as<op::Permute>() || as<op::Narrow>() ||
           as<op::Flip>() || as<op::Contiguous>();
}

double Graph::flops(const Node &node) const
{
    const auto count = [](const Shape &shape) { return static_cast<double>(elementCount(shape)); };
    if (node.as<op::Matmul>() || node.as<op::ScaledMatmul>())
        return 2 * count(node.shape) * static_cast<double>(input(node, 0).shape.back());
    if (node.as<op::Attention>())
        return 4 * count(node.shape) * static_cast<double>(input(node, 1).shape[1]);
    if (const auto *attention = node.as<op::SequenceAttention>(); attention && !attention->isLogSum)
        return 2 * attention->pairs *
               static_cast<double>(node.shape[1] * (attention->keyWidth + attention->valueWidth));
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

std::int64_t Graph::bytesRead(const Node &node, std::size_t index) const
{
    using Role = op::SequenceAttention::Role;
    const Node &source = input(node, index);
    if (node.as<op::Gather>() && index == 0)
        return std::min(source.bytes(), node.bytes());
    const auto *attention = node.as<op::SequenceAttention>();
    const Role role = attention ? attention->roles[index] : Role::Query;
    if (role != Role::Key && role != Role::Value && role != Role::SecondKey)
        return source.bytes();
    return std::min(source.bytes(), bytesOf(source.type, attention->tokens * attention->keyHeads *
                                                             source.shape.back()));
}

std::int64_t Graph::minimumBytes() const
{
    std::map<NodeId, std::int64_t> read;
    for (const Node &node : nodes) {
        for (std::size_t i = 0; i < node.inputs.size(); ++i)
            read[node.inputs[i]] = std::max(read[node.inputs[i]], bytesRead(node, i));
    }
    std::int64_t bytes = 0;
    for (const NodeId id : outputs())
        bytes += nodes[id].bytes();
    for (NodeId id = 0; id < std::ssize(nodes); ++id) {
        if (nodes[id].as<op::Source>())
            bytes += read.contains(id) ? read.at(id) : nodes[id].bytes();
    }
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
