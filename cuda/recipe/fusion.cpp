#include "cuda/recipe/fusion.h"

#include <algorithm>

namespace ks {
namespace {

/// Each rule tries to absorb the producers of one node into it. An absorbed node keeps its place
/// and loses its last reader, and is dropped at the end.
class Fuser {
public:
    explicit Fuser(Graph graph) : m_graph(std::move(graph)) {}

    Graph run()
    {
        for (const auto rule : {&Fuser::formAttention, &Fuser::joinChains, &Fuser::joinBeforeReduce,
                                &Fuser::joinAfterReduce, &Fuser::spreadReduce}) {
            for (Node &node : m_graph.nodes) {
                countReaders();
                (this->*rule)(node);
            }
        }
        return withoutUnused();
    }

private:
    void countReaders()
    {
        const std::vector<bool> contributing = m_graph.contributing();
        m_readers.assign(m_graph.nodes.size(), 0);
        ++m_readers[m_graph.output];
        for (std::size_t id = 0; id < m_graph.nodes.size(); ++id) {
            for (const NodeId input : m_graph.nodes[id].inputs)
                m_readers[input] += contributing[id] ? 1 : 0;
        }
    }

    /// The producer of an input, if it is a `Kind` that nothing else reads.
    template <typename Kind> const Node *absorbable(const Node &node, std::size_t input) const
    {
        const NodeId id = node.inputs[input];
        return m_readers[id] == 1 && m_graph.nodes[id].as<Kind>() ? &m_graph.nodes[id] : nullptr;
    }

    static const Chain &chainOf(const Node &node) { return node.as<op::Elementwise>()->chain; }

    static bool append(Chain &chain, const Chain &more)
    {
        if (chain.length + more.length > Chain::maxLength)
            return false;
        for (int i = 0; i < more.length; ++i)
            chain.append(more.instructions[i]);
        return true;
    }

    static void replace(Node &node, const Node &producer, const Operation &operation,
                        std::vector<NodeId> inputs)
    {
        node.label = producer.label + "+" + node.label;
        node.operation = operation;
        node.inputs = std::move(inputs);
    }

    void formAttention(Node &node)
    {
        if (!node.as<op::Matmul>() || node.shape.size() != 3)
            return;
        const Node *weights = absorbable<op::Softmax>(node, 0);
        const Node *scores = weights ? absorbable<op::Matmul>(*weights, 0) : nullptr;
        const Node *keys = scores ? absorbable<op::Permute>(*scores, 1) : nullptr;
        if (!keys || keys->as<op::Permute>()->order != Shape{0, 2, 1})
            return;
        if (keys->shape[1] != node.shape[2] || node.shape[2] > op::Attention::maxWidth)
            return;

        op::Attention attention;
        NodeId queries = scores->inputs[0];
        if (const Node *scaled = absorbable<op::Elementwise>(*scores, 0)) {
            const Instruction &only = chainOf(*scaled).instructions[0];
            if (scaled->inputs.size() == 1 && only.code == Arithmetic::Multiply) {
                attention.scale = only.constant;
                queries = scaled->inputs[0];
            }
        }
        node = {"attention", attention, {queries, keys->inputs[0], node.inputs[1]}, node.shape};
    }

    // Nodes are visited in order, so this one still has its single instruction.
    void joinChains(Node &node)
    {
        if (!node.as<op::Elementwise>())
            return;
        for (std::size_t side = 0; side < node.inputs.size(); ++side) {
            const Node *producer = absorbable<op::Elementwise>(node, side);
            if (!producer || producer->shape != node.shape ||
                chainOf(*producer).length == Chain::maxLength) {
                continue;
            }
            std::vector<NodeId> inputs = producer->inputs;
            Instruction instruction = chainOf(node).instructions[0];
            if (node.inputs.size() == 2) {
                instruction.reversed = side == 1;
                instruction.input = static_cast<int>(inputs.size());
                inputs.push_back(node.inputs[1 - side]);
            }
            if (inputs.size() > Chain::maxInputs)
                continue;
            op::Elementwise joined{chainOf(*producer)};
            joined.chain.append(instruction);
            replace(node, *producer, joined, std::move(inputs));
            return;
        }
    }

    void joinBeforeReduce(Node &node)
    {
        if (!node.as<op::Reduce>())
            return;
        op::FusedReduce fused;
        fused.reduce = *node.as<op::Reduce>();
        const Node *producer = absorbable<op::Elementwise>(node, 0);
        if (producer && producer->inputs.size() == 1) {
            fused.before = chainOf(*producer);
            replace(node, *producer, fused, producer->inputs);
        } else {
            node.operation = fused;
        }
    }

    void joinAfterReduce(Node &node)
    {
        if (!node.as<op::Elementwise>() || node.inputs.size() != 1)
            return;
        if (const Node *producer = absorbable<op::FusedReduce>(node, 0)) {
            op::FusedReduce fused = *producer->as<op::FusedReduce>();
            if (append(fused.after, chainOf(node)))
                replace(node, *producer, fused, producer->inputs);
        }
    }

    void spreadReduce(Node &node)
    {
        if (!node.as<op::Elementwise>() || node.inputs.size() != 2 || chainOf(node).length != 1)
            return;
        for (std::size_t side = 0; side < 2; ++side) {
            const Node *producer = absorbable<op::FusedReduce>(node, side);
            if (!producer || producer->inputs[0] != node.inputs[1 - side])
                continue;
            op::FusedReduce fused = *producer->as<op::FusedReduce>();
            if (fused.spread || node.shape[fused.reduce.dim] > op::FusedReduce::maxSpreadLength)
                continue;
            fused.spread = {.code = chainOf(node).instructions[0].code, .reversed = side == 0};
            replace(node, *producer, fused, producer->inputs);
            return;
        }
    }

    Graph withoutUnused() const
    {
        const std::vector<bool> contributing = m_graph.contributing();
        std::vector<NodeId> newIds(m_graph.nodes.size());
        Graph result;
        for (std::size_t id = 0; id < m_graph.nodes.size(); ++id) {
            if (!contributing[id])
                continue;
            newIds[id] = static_cast<NodeId>(result.nodes.size());
            for (NodeId &input : result.nodes.emplace_back(m_graph.nodes[id]).inputs)
                input = newIds[input];
        }
        result.output = newIds[m_graph.output];
        return result;
    }

    Graph m_graph;
    std::vector<int> m_readers;
};

} // namespace

Graph fuse(Graph graph)
{
    return Fuser(std::move(graph)).run();
}

} // namespace ks
