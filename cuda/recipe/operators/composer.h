#pragma once

#include "cuda/recipe/graph/call.h"

namespace ks {

/// Adds a node after checking that its shape is one that can exist.
NodeId addNode(Graph &graph, Node node);

/// A Call that can also spell its operator out in primitives. Their results are fp32, and live in
/// registers until store() says that eager ends a kernel there.
class Composer : public Call {
public:
    Composer(Graph &graph, std::string name, std::vector<Argument> arguments);

    Shape shape(NodeId node) const { return m_graph.nodes[node].shape; }
    std::size_t rank(NodeId node) const { return m_graph.nodes[node].shape.size(); }
    DataType type(NodeId node) const { return m_graph.nodes[node].type; }
    /// Returns the result type of arithmetic on two nodes, by PyTorch's rule.
    DataType promoted(NodeId left, NodeId right) const;
    const op::Source *source(NodeId node) const { return m_graph.nodes[node].as<op::Source>(); }
    /// Returns the id that the next node will get.
    NodeId nextNode() const { return static_cast<NodeId>(m_graph.nodes.size()); }

    NodeId add(Primitive operation, std::vector<NodeId> inputs, Shape shape);
    NodeId apply(Function function, NodeId input, double first = 0, double second = 0);
    NodeId combine(Function function, NodeId left, NodeId right);
    NodeId reduce(Reduction kind, NodeId input, const Shape &dims, double epsilon = 0);
    NodeId reshape(NodeId input, const Shape &shape);
    NodeId permute(NodeId input, const Shape &order);
    /// Swaps the last two dimensions.
    NodeId transposed(NodeId input);
    NodeId narrow(NodeId input, int dim, std::int64_t start, std::int64_t length);
    NodeId withoutDimensions(NodeId input, const Shape &dims);
    NodeId softmax(NodeId input, int dim, bool logarithm = false);
    /// Marks a node as written to memory by eager. `part` names the kernel if eager takes several
    /// for one operator. A bias is labelled just "bias".
    NodeId store(NodeId node, DataType type, const std::string &part = {});

private:
    Graph &m_graph;
};

} // namespace ks
