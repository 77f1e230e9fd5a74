#include "cuda/host/reference.h"

#include "cuda/host/operators.h"

#include <deque>

namespace ks {
namespace {

/// Halves `in` along the reduced dimensions until `read` is asked for no more than `most`.
Tile reduceInParts(const op::Reduce &reduce, const Box &in, const Box &out, std::int64_t most,
                   const std::function<Tile(const Box &)> &read)
{
    const auto dim =
        std::ranges::find_if(reduce.dims, [&](auto each) { return in.shape[each] > 1; });
    if (elementCount(in.shape) <= most || dim == reduce.dims.end()) {
        Tile result(out);
        reduceOnHost(reduce, read(in), result);
        return result;
    }
    const std::array<Box, 2> halves = in.halves(*dim);
    Tile result = reduceInParts(reduce, halves[0], out, most, read);
    const Tile rest = reduceInParts(reduce, halves[1], out, most, read);
    const double share =
        static_cast<double>(halves[1].shape[*dim]) / static_cast<double>(in.shape[*dim]);
    std::ranges::transform(
        result.values, rest.values, result.values.begin(), [&](double a, double b) {
            if (reduce.kind == Reduction::Sum || reduce.kind == Reduction::Mean)
                return static_cast<float>(reduce.kind == Reduction::Sum ? a + b
                                                                        : a + share * (b - a));
            return static_cast<float>(reduce.kind == Reduction::Maximum ? std::max(a, b)
                                                                        : std::min(a, b));
        });
    return result;
}

} // namespace

Reference::Reference(const Graph &graph, Box outputBox, const Supply &supply)
    : m_graph(graph), m_outputBox(std::move(outputBox)), m_boxes(neededBoxes(graph, m_outputBox)),
      m_sources(graph.nodes.size()), m_lastReader(graph.nodes.size(), 0)
{
    for (NodeId id = 0; id <= graph.output; ++id) {
        const Node &node = graph.nodes[id];
        const std::optional<Box> &box = m_boxes[id];
        if (!box)
            continue;
        if (node.as<op::Source>())
            m_sources[id] = generate(node, *box);
        else if (node.as<op::Given>())
            m_sources[id] = supply(id, *box);
        for (const NodeId input : node.inputs)
            m_lastReader[input] = id;
    }
}

Tile Reference::evaluate() const
{
    std::vector<Tile> computed(m_graph.nodes.size());
    const auto tileOf = [&](NodeId id) -> const Tile & {
        return m_sources[id].values.empty() ? computed[id] : m_sources[id];
    };
    for (NodeId id = 0; id <= m_graph.output; ++id) {
        const Node &node = m_graph.nodes[id];
        const std::optional<Box> &box = m_boxes[id];
        if (!box || !m_sources[id].values.empty())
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

Tile evaluateInParts(const Graph &graph, const Box &box, const Supply &supply,
                     const std::function<void()> &progress, std::int64_t most)
{
    const std::vector<std::optional<Box>> needed = neededBoxes(graph, box);
    std::vector<NodeId> large;
    for (NodeId id = 0; id <= graph.output; ++id) {
        const Node &node = graph.nodes[id];
        const std::optional<Box> &part = needed[id];
        if (part && node.as<op::Reduce>() && node.as<op::Reduce>()->kind <= Reduction::Minimum &&
            elementCount(inputBox(graph, node, 0, *part).shape) > most)
            large.push_back(id);
    }
    const Supply reducing = [&](NodeId id, const Box &part) {
        const Node &node = graph.nodes[id];
        if (!node.as<op::Reduce>())
            return supply(id, part);
        const Graph before = graph.between({}, node.inputs[0]);
        Tile result =
            reduceInParts(*node.as<op::Reduce>(), inputBox(graph, node, 0, part), part, most,
                          [&](const Box &read) {
                              progress();
                              return evaluateInParts(before, read, supply, progress, most);
                          });
        result.roundTo(node.type);
        return result;
    };
    return Reference(graph.between(large, graph.output), box, reducing).evaluate();
}

} // namespace ks
