#include "cuda/recipe/graph.h"

namespace ks {

double Graph::flops() const
{
    const auto count = [](const Shape &shape) { return static_cast<double>(elementCount(shape)); };
    double multiplyAdds = 0;
    for (const Node &node : nodes) {
        if (node.as<op::Matmul>()) {
            const Shape &left = nodes[node.inputs[0]].shape;
            multiplyAdds += count(node.shape) * static_cast<double>(left.back());
        } else if (node.as<op::ConvTranspose1d>()) {
            const Shape &weight = nodes[node.inputs[1]].shape;
            multiplyAdds += count(nodes[node.inputs[0]].shape) * count({weight[1], weight[2]});
        }
    }
    return 2 * multiplyAdds;
}

std::int64_t Graph::minimumBytes() const
{
    std::int64_t elements = elementCount(outputShape());
    for (const Node &node : nodes) {
        if (node.as<op::Source>())
            elements += elementCount(node.shape);
    }
    return elements * bytesPerElement;
}

std::vector<bool> Graph::contributing() const
{
    std::vector<bool> result(nodes.size(), false);
    result[output] = true;
    for (NodeId id = output; id >= 0; --id) {
        if (!result[id])
            continue;
        for (const NodeId input : nodes[id].inputs)
            result[input] = true;
    }
    return result;
}

} // namespace ks
