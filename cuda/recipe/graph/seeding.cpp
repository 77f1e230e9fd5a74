#include "cuda/recipe/graph/seeding.h"

#include "cuda/recipe/graph/slices.h"

#include <set>

namespace ks {
namespace {

/// Adds the sources that a node's rows come from. Gives false unless each row of the node is the
/// same function of the same row of those sources.
bool traceRows(const Graph &graph, NodeId last, std::set<NodeId> &sources)
{
    const std::int64_t rows = graph.nodes[last].shape[0];
    std::set<NodeId> open = {last};
    while (!open.empty()) {
        const NodeId id = open.extract(std::prev(open.end())).value();
        const Node &node = graph.nodes[id];
        if (node.shape.empty() || node.shape[0] != rows)
            return false;
        const auto *reduce = node.as<op::Reduce>();
        if (const auto *source = node.as<op::Source>();
            source && source->order.empty() &&
            source->fill.pattern == RandomFill::Pattern::Uniform) {
            sources.insert(id);
        } else if (node.as<op::Pointwise>()) {
            for (const NodeId input : node.inputs) {
                const Shape &shape = graph.nodes[input].shape;
                const bool isBroadcast = shape.size() < node.shape.size() || shape[0] == 1;
                if (!isBroadcast)
                    open.insert(input);
            }
        } else if (node.as<op::Reshape>() || (reduce && reduce->dims.front() != 0)) {
            open.insert(node.inputs[0]);
        } else {
            return false;
        }
    }
    return true;
}

} // namespace

Graph withOtherValues(Graph graph)
{
    for (Node &node : graph.nodes) {
        auto *source = std::get_if<op::Source>(&node.operation);
        if (!source)
            continue;
        RandomFill &fill = source->fill;
        fill.stream += graph.nodes.size();
        if (!source->parameter && fill.levels == 0)
            fill.high -= (fill.high - fill.low) / 4;
    }
    return graph;
}

Graph withValuesOfRound(Graph graph, std::uint32_t round)
{
    for (Node &node : graph.nodes) {
        auto *source = std::get_if<op::Source>(&node.operation);
        // Integers may be lengths or page numbers, from which tables were built beforehand.
        if (!source || source->parameter || node.type == DataType::Int32)
            continue;
        RandomFill &fill = source->fill;
        fill.stream += 1 + randomBits(0, round) % 0x3000;
        if (fill.levels == 0)
            fill.high -=
                (fill.high - fill.low) * static_cast<float>(randomBits(1, round)) * 0x1p-26F;
    }
    return graph;
}

std::optional<Graph> withSignedValues(Graph graph)
{
    bool changed = false;
    for (Node &node : graph.nodes) {
        auto *source = std::get_if<op::Source>(&node.operation);
        if (!source || source->parameter || !isFloating(node.type) || source->fill.levels != 0 ||
            source->fill.low != 0)
            continue;
        // The range is not centred on 0, where a long sum would be all rounding error.
        source->fill.low = -source->fill.high / 2;
        changed = true;
    }
    return changed ? std::optional(std::move(graph)) : std::nullopt;
}

Graph withLargeValues(Graph graph, bool withBothSigns)
{
    constexpr float factor = 100;
    Node *chosen = nullptr;
    for (Node &node : graph.nodes) {
        const auto *source = node.as<op::Source>();
        if (source && !source->parameter && isFloating(node.type) && !isMinifloat(node.type) &&
            source->fill.levels == 0 &&
            (!chosen || (withBothSigns && elementCount(node.shape) > elementCount(chosen->shape))))
            chosen = &node;
    }
    if (chosen) {
        RandomFill &fill = std::get<op::Source>(chosen->operation).fill;
        fill.high *= factor;
        fill.low = withBothSigns && fill.low == 0 ? -fill.high : factor * fill.low;
    }
    return graph;
}

Graph withRepeatingRows(Graph graph, double work)
{
    std::set<NodeId> sources;
    std::vector<NodeId> reductions;
    double workPerRow = 0;
    for (NodeId id = 0; id <= graph.output; ++id) {
        const Node &node = graph.nodes[id];
        const auto *reduce = node.as<op::Reduce>();
        if (!reduce || reduce->kind > Reduction::Minimum || reduce->dims.empty() ||
            reduce->dims.front() != 0)
            continue;
        const double cost =
            referenceCost(graph.between({}, id), Box::whole(Shape(node.shape.size(), 1))).work;
        std::set<NodeId> traced;
        if (cost <= work || !traceRows(graph, node.inputs[0], traced))
            continue;
        sources.merge(traced);
        reductions.push_back(id);
        workPerRow =
            std::max(workPerRow, cost / static_cast<double>(graph.input(node, 0).shape[0]));
    }
    if (reductions.empty())
        return graph;

    // The period is odd, so that an index which wraps at a power of two still reads other values.
    const std::int64_t period =
        std::max<std::int64_t>(static_cast<std::int64_t>(work / workPerRow), 3) / 2 * 2 + 1;
    for (const NodeId id : reductions)
        std::get<op::Reduce>(graph.nodes[id].operation).repeatsAfter = period;
    for (const NodeId id : sources) {
        Node &node = graph.nodes[id];
        std::get<op::Source>(node.operation).fill.period =
            period * product(node.shape, 1, node.shape.size());
    }
    return graph;
}

} // namespace ks
