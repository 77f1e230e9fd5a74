#include "cuda/recipe/fusion/trace.h"

#include <set>
#include <utility>

namespace ks::fusion {
namespace {

using Kind = Value::Kind;

/// Where the elements that a node reduces lie in its input.
struct Gathering {
    Shape strides; ///< One for each of the node's own dimensions.
    std::vector<Stretch> stretches;
    std::int64_t length = 1;

    Gathering(const Node &node, const Shape &from) : strides(denseStrides(from))
    {
        if (const auto *pool = node.as<op::Pool>()) {
            for (std::size_t dim = 2; dim < from.size(); ++dim) {
                stretches.push_back({pool->window.size[dim - 2], strides[dim]});
                strides[dim] *= pool->window.stride[dim - 2];
            }
        } else {
            for (const std::int64_t dim : node.as<op::Reduce>()->dims)
                stretches.push_back({from[dim], strides[dim]});
        }
        for (const Stretch &stretch : stretches)
            length *= stretch.extent;
    }
};

class Tracer {
public:
    Tracer(const Graph &graph, const std::map<NodeId, View> &memory,
           const std::vector<StepTensor> &outputs, bool acrossOperators, Space &space)
        : m_graph(graph), m_memory(memory), m_outputs(outputs), m_acrossOperators(acrossOperators),
          m_space(space)
    {
    }

    std::variant<Trace, Obstacle> run()
    {
        std::vector<int> results;
        std::vector<Access> destinations;
        for (const StepTensor &output : m_outputs) {
            if (elementCount(output.view.shape) != elementCount(m_outputs.front().view.shape)) {
                const auto known = findForRows(output.node);
                if (known == m_known.end())
                    return Obstacle{output.node};
                destinations.push_back(known->first.second);
                results.push_back(known->second);
                continue;
            }
            const auto destination = into(output.view, m_space.result(), {output.node});
            const TermId result =
                destination ? termFor(output.node, m_space.result(), {output.node}) : std::nullopt;
            if (!destination || !result)
                return m_obstacle;
            destinations.push_back(*destination);
            results.push_back(*result);
        }
        return Trace{m_space, m_terms, results, destinations, {m_nodes.begin(), m_nodes.end()}};
    }

private:
    // Each function below takes the obstacle to blame if strides cannot express an access. A
    // function that returns nullopt has left the cause in m_obstacle.
    using TermId = std::optional<int>;

    std::nullopt_t stopAt(Obstacle obstacle)
    {
        m_obstacle = obstacle;
        return std::nullopt;
    }

    /// Finds a term already traced for the node that has each of its elements in exactly one row.
    std::map<std::pair<NodeId, Access>, int>::const_iterator findForRows(NodeId id) const
    {
        return std::ranges::find_if(m_known, [&](const auto &entry) {
            const auto &[node, access] = entry.first;
            bool fits = node == id && !m_space.collapses() &&
                        m_space.footprint(access) == elementCount(m_graph.nodes[id].shape);
            for (std::size_t dim = 0; dim < m_space.rank(); ++dim)
                fits = fits && m_space.isReduced(dim) == (access.strides[dim] == 0);
            return fits;
        });
    }

    std::optional<Access> through(const Access &access, const Shape &shape, const Shape &strides,
                                  Obstacle blame)
    {
        const std::optional<Access> result = m_space.through(access, shape, strides);
        return result ? result : stopAt(blame);
    }

    std::optional<Access> into(const View &view, const Access &access, Obstacle blame)
    {
        std::optional<Access> result =
            view.isDense() ? access : through(access, view.shape, view.strides, blame);
        if (result)
            result->offset += view.offset;
        return result;
    }

    int add(Term term)
    {
        m_terms.push_back(std::move(term));
        return static_cast<int>(m_terms.size() - 1);
    }

    TermId addLeaf(Kind kind, NodeId id, const std::optional<Access> &access)
    {
        return access ? TermId(add({kind, id, {}, *access})) : std::nullopt;
    }

    TermId termFor(NodeId id, const std::optional<Access> &access, Obstacle blame)
    {
        if (!access)
            return std::nullopt;
        if (const auto known = m_known.find({id, *access}); known != m_known.end())
            return known->second;
        const Node &node = m_graph.nodes[id];
        TermId term;
        if (const auto stored = m_memory.find(id); stored != m_memory.end()) {
            term = addLeaf(Kind::Load, id, into(stored->second, *access, blame));
        } else {
            const bool isOutput = std::ranges::count(m_outputs, id, &StepTensor::node) > 0;
            if (!isFusible(node) || (node.stored && !isOutput && !m_acrossOperators))
                return stopAt({id});
            m_nodes.insert(id);
            term = compute(id, *access, blame);
            // Eager would round this value by storing it, and fusing must not change the result.
            if (term && isNarrowFloat(node.type) && node.stored && id != m_outputs.front().node)
                term = add({Kind::Round, id, {*term}});
        }
        if (term)
            m_known[{id, *access}] = *term;
        return term;
    }

    TermId compute(NodeId id, const Access &access, Obstacle blame)
    {
        const Node &node = m_graph.nodes[id];
        if (const auto *ramp = node.as<op::Ramp>())
            return addLeaf(Kind::Ramp, id, through(access, node.shape, ramp->steps, blame));
        if (node.as<op::Mask>())
            return addLeaf(Kind::Mask, id, access);
        if (node.as<op::Pointwise>())
            return pointwise(id, access, blame);
        if (node.as<op::Gather>())
            return gather(id, access, blame);
        if (node.as<op::Scan>())
            return scan(id, access, blame);
        if (node.as<op::Reshape>())
            return termFor(node.inputs[0], access, {id, true});
        if (!node.isView())
            return statistic(id, access, blame);
        const Shape &from = m_graph.input(node, 0).shape;
        const View whole{0, 0, from, denseStrides(from)};
        return termFor(node.inputs[0], into(whole.rearranged(node).value_or(whole), access, blame),
                       blame);
    }

    TermId pointwise(NodeId id, const Access &access, Obstacle blame)
    {
        const Node &node = m_graph.nodes[id];
        std::vector<int> inputs(node.inputs.size());
        // The later node goes first, so that the reduction nearest to the result shapes the space.
        const bool backwards = node.inputs.back() > node.inputs.front();
        for (std::size_t turn = 0; turn < inputs.size(); ++turn) {
            const std::size_t i = backwards ? inputs.size() - 1 - turn : turn;
            const Shape &from = m_graph.input(node, i).shape;
            const Shape strides = broadcastStrides(from, denseStrides(from), node.shape.size());
            const TermId input =
                termFor(node.inputs[i], through(access, node.shape, strides, blame), blame);
            if (!input)
                return std::nullopt;
            inputs[i] = *input;
        }
        if (node.as<op::Pointwise>()->function == Function::Identity)
            return inputs[0];
        return add({Kind::Apply, id, inputs});
    }

    TermId gather(NodeId id, const Access &access, Obstacle blame)
    {
        const Node &node = m_graph.nodes[id];
        const auto table = m_memory.find(node.inputs[0]);
        if (table == m_memory.end())
            return stopAt({node.inputs[0]});
        const int dim = node.as<op::Gather>()->dim;
        Shape alongIndex(node.shape.size(), 0);
        alongIndex[dim] = 1;
        const TermId index =
            termFor(node.inputs[1], through(access, node.shape, alongIndex, blame), blame);
        Shape strides = table->second.strides;
        strides[dim] = 0;
        std::optional<Access> rest =
            index ? through(access, node.shape, strides, blame) : std::nullopt;
        if (!index || !rest)
            return std::nullopt;
        rest->offset += table->second.offset;
        return add({Kind::Gather, id, {*index}, *rest});
    }

    TermId statistic(NodeId id, const Access &access, Obstacle blame)
    {
        const Node &node = m_graph.nodes[id];
        const Gathering gathering(node, m_graph.input(node, 0).shape);
        std::optional<Access> gathered = through(access, node.shape, gathering.strides, blame);
        const Reduction kind = reductionOf(node).kind;
        if (!gathered || (gathering.length == 1 && kind <= Reduction::Minimum))
            return termFor(node.inputs[0], gathered, blame);
        // On a clash, store the outer reduction's input: it is no larger, and fuses with this one.
        const bool repeats = m_space.footprint(access) < m_space.count();
        if (!m_space.reduceFor(access, gathering.length) ||
            !m_space.spreadOver(*gathered, gathering.stretches))
            return stopAt({repeats ? id : m_reducedNow.value_or(id)});

        const std::optional<NodeId> outer = std::exchange(m_reducedNow, node.inputs[0]);
        const TermId values = termFor(node.inputs[0], gathered, {id});
        m_reducedNow = outer;
        if (!values)
            return std::nullopt;
        std::vector inputs = {*values};
        if (kind == Reduction::ArgMaximum || kind == Reduction::ArgMinimum) {
            Access positions{Shape(m_space.rank(), 0)};
            m_space.spreadOver(positions, {{gathering.length, 1}});
            inputs.push_back(add({Kind::Ramp, id, {}, positions}));
        }
        return add({Kind::Statistic, id, inputs});
    }

    TermId scan(NodeId id, const Access &access, Obstacle blame)
    {
        const Node &node = m_graph.nodes[id];
        const int dim = node.as<op::Scan>()->dim;
        if (node.shape[dim] == 1)
            return termFor(node.inputs[0], access, blame);
        Shape along(node.shape.size(), 0);
        along[dim] = 1;
        // A thread has one running total, so a kernel has one scan.
        if (std::exchange(m_scanned, true) || m_space.footprint(access) != m_space.count())
            return stopAt({id});
        const std::optional<Access> position = through(access, node.shape, along, blame);
        if (!position)
            return std::nullopt;
        if (!m_space.scanFor(*position, node.shape[dim]))
            return stopAt({id});
        const TermId values = termFor(node.inputs[0], access, {id});
        return values ? TermId(add({Kind::Scan, id, {*values}})) : std::nullopt;
    }

    const Graph &m_graph;
    const std::map<NodeId, View> &m_memory;
    const std::vector<StepTensor> &m_outputs;
    bool m_acrossOperators;
    Space &m_space;
    std::vector<Term> m_terms;
    std::map<std::pair<NodeId, Access>, int> m_known;
    std::set<NodeId> m_nodes;
    std::optional<NodeId> m_reducedNow; ///< The input of the reduction being followed.
    bool m_scanned = false;
    Obstacle m_obstacle;
};

} // namespace

std::variant<Trace, Obstacle> trace(const Graph &graph, const std::map<NodeId, View> &memory,
                                    const std::vector<StepTensor> &outputs, bool acrossOperators)
{
    Space space(elementCount(outputs.front().view.shape));
    while (true) {
        const int revision = space.revision();
        auto result = Tracer(graph, memory, outputs, acrossOperators, space).run();
        if (space.revision() == revision)
            return result;
    }
}

bool isFusible(const Node &node)
{
    if (const auto *pool = node.as<op::Pool>()) {
        // Windows that neither overlap nor leave the tensor are a plain reduction.
        const Window &window = pool->window;
        return window.size == window.stride && std::ranges::max(window.padding) == 0 &&
               std::ranges::max(window.dilation) == 1;
    }
    return node.isView() || node.as<op::Pointwise>() || node.as<op::Reduce>() ||
           node.as<op::Scan>() || node.as<op::Ramp>() || node.as<op::Mask>() ||
           node.as<op::Gather>();
}

op::Reduce reductionOf(const Node &node)
{
    if (const auto *pool = node.as<op::Pool>())
        return {pool->maximum ? Reduction::Maximum : Reduction::Mean};
    return std::get<op::Reduce>(node.operation);
}

bool sharePass(Reduction first, Reduction second)
{
    const auto [low, high] = std::minmax(first, second);
    return (low == Reduction::Mean && high == Reduction::InverseDeviation) ||
           (low == Reduction::Maximum && high == Reduction::ExpSum);
}

} // namespace ks::fusion
