#include "cuda/host/reference.h"

#include "cuda/host/operators.h"

#include <deque>

namespace ks {
namespace {

using ReadPart = std::function<Tile(const Box &)>;

/// Joins the results of two parts, which together stand for `firstCount` and `secondCount` rows.
Tile joined(Reduction kind, Tile first, std::int64_t firstCount, const Tile &second,
            std::int64_t secondCount)
{
    const double share =
        static_cast<double>(secondCount) / static_cast<double>(firstCount + secondCount);
    std::ranges::transform(
        first.values, second.values, first.values.begin(), [&](double a, double b) {
            if (kind == Reduction::Sum || kind == Reduction::Mean)
                return static_cast<float>(kind == Reduction::Sum ? a + b : a + share * (b - a));
            return static_cast<float>(kind == Reduction::Maximum ? std::max(a, b) : std::min(a, b));
        });
    return first;
}

/// Halves `in` along the reduced dimensions until `read` is asked for no more than `most`.
Tile reduceInParts(const op::Reduce &reduce, const Box &in, const Box &out, std::int64_t most,
                   const ReadPart &read)
{
    const auto dim =
        std::ranges::find_if(reduce.dims, [&](auto each) { return in.shape[each] > 1; });
    if (elementCount(in.shape) <= most || dim == reduce.dims.end()) {
        Tile result(out);
        reduceOnHost(reduce, read(in), result);
        return result;
    }
    const auto [first, second] = in.halves(*dim);
    return joined(reduce.kind, reduceInParts(reduce, first, out, most, read), first.shape[*dim],
                  reduceInParts(reduce, second, out, most, read), second.shape[*dim]);
}

/// Reads one period of an input that repeats. Its first rows occur once more than the others.
Tile reduceRepeating(const op::Reduce &reduce, const Box &in, const Box &out, std::int64_t most,
                     const ReadPart &read)
{
    const std::int64_t period = reduce.repeatsAfter;
    const std::int64_t rounds = in.shape[0] / period;
    const std::int64_t extra = in.shape[0] % period;
    const auto repeated = [&](std::int64_t first, std::int64_t rows, std::int64_t times) {
        Box part = in;
        part.origin[0] = first;
        part.shape[0] = rows;
        Tile result = reduceInParts(reduce, part, out, most, read);
        for (float &value : result.values)
            value *= static_cast<float>(reduce.kind == Reduction::Sum ? times : 1);
        return result;
    };
    const Tile rest = repeated(extra, period - extra, rounds);
    return extra == 0 ? rest
                      : joined(reduce.kind, repeated(0, extra, rounds + 1), extra * (rounds + 1),
                               rest, (period - extra) * rounds);
}

bool isLongScan(const Node &node, const Box &box, std::int64_t most)
{
    const auto *scan = node.as<op::Scan>();
    return scan && !scan->product && node.shape.size() == 1 && box.origin[0] > most;
}

/// Starts from the sum of all that comes before the box.
Tile scanInParts(const Box &box, std::int64_t most, const ReadPart &read)
{
    double total =
        reduceInParts({Reduction::Sum, {0}}, Box::whole(box.origin), Box::whole({1}), most, read)
            .values[0];
    Tile result = read(box);
    for (float &value : result.values)
        value = static_cast<float>(total += value);
    return result;
}

} // namespace

Reference::Reference(const Graph &graph, const Box &outputBox, const Supply &supply)
    : m_graph(graph), m_boxes(neededBoxes(graph, outputBox)), m_sources(graph.nodes.size()),
      m_lastReader(graph.nodes.size(), 0)
{
    for (NodeId id = graph.output; id >= 0; --id) {
        const Node &node = graph.nodes[id];
        std::optional<Box> &box = m_boxes[id];
        if (id != graph.output && m_lastReader[id] == 0)
            box.reset();
        if (!box)
            continue;
        const auto *permute = node.as<op::Permute>();
        if (node.as<op::Source>()) {
            m_sources[id] = generate(node, *box);
        } else if (node.as<op::Given>()) {
            m_sources[id] = supply(id, *box);
        } else if (permute && graph.input(node, 0).as<op::Source>()) {
            // Transposing a large weight takes longer than generating it in the other order.
            m_sources[id] = generatePermuted(graph.input(node, 0), permute->order, *box);
        } else {
            for (const NodeId input : node.inputs)
                m_lastReader[input] = std::max(m_lastReader[input], id);
        }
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
    const NodeId last = m_graph.output;
    if (computed[last].values.empty())
        return m_sources[last];
    return std::move(computed[last]);
}

Tile evaluateInParts(const Graph &graph, const Box &box, const Supply &supply,
                     const std::function<void()> &progress, std::int64_t most)
{
    const std::vector<std::optional<Box>> needed = neededBoxes(graph, box);
    std::vector<NodeId> large;
    for (NodeId id = 0; id <= graph.output; ++id) {
        const Node &node = graph.nodes[id];
        const std::optional<Box> &part = needed[id];
        const auto *reduce = node.as<op::Reduce>();
        if (part && reduce && reduce->kind <= Reduction::Minimum &&
            (reduce->repeatsAfter > 0 ||
             elementCount(inputBox(graph, node, 0, *part).shape) > most))
            large.push_back(id);
        if (part && isLongScan(node, *part, most))
            large.push_back(id);
    }
    const Supply reducing = [&](NodeId id, const Box &part) {
        const Node &node = graph.nodes[id];
        if (node.as<op::Given>())
            return supply(id, part);
        const Graph before = graph.between({}, node.inputs[0]);
        const ReadPart read = [&](const Box &wanted) {
            progress();
            return evaluateInParts(before, wanted, supply, progress, most);
        };
        Tile result;
        if (const auto *reduce = node.as<op::Reduce>()) {
            const Box in = inputBox(graph, node, 0, part);
            const bool repeats = reduce->repeatsAfter > 0 && reduce->repeatsAfter < in.shape[0];
            result = (repeats ? reduceRepeating : reduceInParts)(*reduce, in, part, most, read);
        } else {
            result = scanInParts(part, most, read);
        }
        roundTo(node.type, result.values);
        return result;
    };
    return Reference(graph.between(large, graph.output), box, reducing).evaluate();
}

} // namespace ks
