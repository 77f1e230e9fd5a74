#include "cuda/host/reference.h"

#include "cuda/host/operators.h"

#include <deque>

namespace ks {

Reference::Reference(const Graph &graph, Box outputBox)
    : m_graph(graph), m_outputBox(std::move(outputBox)), m_boxes(neededBoxes(graph, m_outputBox)),
      m_sources(graph.nodes.size()), m_lastReader(graph.nodes.size(), 0)
{
    for (NodeId id = 0; id <= graph.output; ++id) {
        const Node &node = graph.nodes[id];
        const std::optional<Box> &box = m_boxes[id];
        if (!box)
            continue;
        if (const auto *source = node.as<op::Source>())
            m_sources[id] = generate(source->fill, node.shape, *box);
        for (const NodeId input : node.inputs)
            m_lastReader[input] = id;
    }
}

Tile Reference::evaluate() const
{
    std::vector<Tile> computed(m_graph.nodes.size());
    const auto tileOf = [&](NodeId id) -> const Tile & {
        return m_graph.nodes[id].as<op::Source>() ? m_sources[id] : computed[id];
    };
    for (NodeId id = 0; id <= m_graph.output; ++id) {
        const Node &node = m_graph.nodes[id];
        const std::optional<Box> &box = m_boxes[id];
        if (!box || node.as<op::Source>())
            continue;
        std::deque<Tile> crops;
        std::vector<const Tile *> inputs;
        for (std::size_t input = 0; input < node.inputs.size(); ++input) {
            const Tile &tile = tileOf(node.inputs[input]);
            const Box read = inputBox(m_graph, node, input, *box);
            inputs.push_back(read == tile.box ? &tile : &crops.emplace_back(tile.cropped(read)));
        }
        computed[id] = computeOnHost(m_graph, node, *box, inputs);
        for (const NodeId input : node.inputs) {
            if (m_lastReader[input] == id)
                computed[input] = Tile();
        }
    }
    return tileOf(m_graph.output).cropped(m_outputBox);
}

} // namespace ks
