#include "cuda/recipe/fusion/trace.h"

#include <set>
#include <utility>

namespace ks::fusion {
namespace {

using Kind = Term::Kind;

/// Where the elements that a node reduces lie in its input.
struct Gathering {
    Shape strides; ///< For each of the node's own dimensions.
    std::vector<Run> runs;
    std::int64_t length = 1;

    Gathering(const Node &node, const Shape &from) : strides(denseStrides(from))
    {
        if (const auto *pool = node.as<op::Pool>()) {
            for (std::size_t dim = 2; dim < from.size(); ++dim) {
                runs.push_back({pool->window.size[dim - 2], strides[dim]});
                strides[dim] *= pool->window.stride[dim - 2];
            }
        } else {
            for (const std::int64_t dim : node.as<op::Reduce>()->dims)
                runs.push_back({from[dim], strides[dim]});
        }
        for (const Run &run : runs)
            length *= run.extent;
    }
};

class Tracer {
public:
    Tracer(const Graph &graph, const std::map<NodeId, View> &memory,
           const std::vector<Placed> &outputs, bool acrossOperators, Space &space)
        : m_graph(graph), m_memory(memory), m_outputs(outputs), m_acrossOperators(acrossOperators),
          m_space(space)
    {
    }

    Trace run()
    {
        std::vector<int> results;
        std::vector<Access> destinations;
        for (const Placed &output : m_outputs) {
            destinations.push_back(into(output.view, m_space.result(), {output.node}));
            results.push_back(termFor(output.node, m_space.result(), {output.node}));
        }
        return {m_space, m_terms, results, destinations, {m_nodes.begin(), m_nodes.end()}};
    }

private:
    // Each function takes the obstacle to blame where an access cannot be said in strides.
    Access through(const Access &access, const Shape &shape, const Shape &strides, Obstacle blame)
    {
        if (std::optional<Access> result = m_space.through(access, shape, strides))
            return *result;
        throw blame;
    }

    Access into(const View &view, const Access &access, Obstacle blame)
    {
        Access result = view.isDense() ? access : through(access, view.shape, view.strides, blame);
        result.offset += view.offset;
        return result;
    }

    int add(Term term)
    {
        m_terms.push_back(std::move(term));
        return static_cast<int>(m_terms.size() - 1);
    }

    int termFor(NodeId id, const Access &access, Obstacle blame)
    {
        if (const auto known = m_known.find({id, access}); known != m_known.end())
            return known->second;
        const Node &node = m_graph.nodes[id];
        int term = 0;
        if (const auto stored = m_memory.find(id); stored != m_memory.end()) {
            term = add({Kind::Load, id, {}, into(stored->second, access, blame)});
        } else {
            const bool isOutput = std::ranges::count(m_outputs, id, &Placed::node) > 0;
            if (!isFusible(node) || (node.stored && !isOutput && !m_acrossOperators))
                throw Obstacle{id};
            m_nodes.insert(id);
            term = compute(id, access, blame);
            // So that fusing changes no result. Storing rounds by itself.
            if (isHalf(node.type) && node.stored && !isOutput)
                term = add({Kind::Round, id, {term}});
        }
        return m_known[{id, access}] = term;
    }

    int compute(NodeId id, const Access &access, Obstacle blame)
    {
        const Node &node = m_graph.nodes[id];
        if (const auto *ramp = node.as<op::Ramp>())
            return add({Kind::Ramp, id, {}, through(access, node.shape, ramp->steps, blame)});
        if (node.as<op::Mask>())
            return add({Kind::Mask, id, {}, access});
        if (node.as<op::Pointwise>())
            return pointwise(id, access, blame);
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

    int pointwise(NodeId id, const Access &access, Obstacle blame)
    {
        const Node &node = m_graph.nodes[id];
        std::vector<int> inputs(node.inputs.size());
        // The later node goes first, so that the reduction nearest to the result shapes the space.
        const bool backwards = node.inputs.back() > node.inputs.front();
        for (std::size_t turn = 0; turn < inputs.size(); ++turn) {
            const std::size_t i = backwards ? inputs.size() - 1 - turn : turn;
            const Shape &from = m_graph.input(node, i).shape;
            const Shape strides = broadcastStrides(from, denseStrides(from), node.shape.size());
            inputs[i] = termFor(node.inputs[i], through(access, node.shape, strides, blame), blame);
        }
        if (node.as<op::Pointwise>()->function == Function::Identity)
            return inputs[0];
        return add({Kind::Apply, id, inputs});
    }

    int statistic(NodeId id, const Access &access, Obstacle blame)
    {
        const Node &node = m_graph.nodes[id];
        const Gathering gathering(node, m_graph.input(node, 0).shape);
        Access gathered = through(access, node.shape, gathering.strides, blame);
        const Reduction kind = reductionOf(node).kind;
        if (gathering.length == 1 && kind <= Reduction::Minimum)
            return termFor(node.inputs[0], gathered, blame);
        if (!m_space.reduceFor(access, gathering.length) ||
            !m_space.spreadOver(gathered, gathering.runs)) {
            // What leads from here to the next reduction is no larger, and fuses better with this.
            const bool repeats = m_space.footprint(access) < m_space.count();
            throw Obstacle{repeats ? id : m_reducedNow.value_or(id)};
        }

        const std::optional<NodeId> outer = std::exchange(m_reducedNow, node.inputs[0]);
        std::vector inputs = {termFor(node.inputs[0], gathered, {id})};
        m_reducedNow = outer;
        if (kind == Reduction::ArgMaximum || kind == Reduction::ArgMinimum) {
            Access positions{Shape(m_space.rank(), 0)};
            m_space.spreadOver(positions, {{gathering.length, 1}});
            inputs.push_back(add({Kind::Ramp, id, {}, positions}));
        }
        return add({Kind::Statistic, id, inputs});
    }

    int scan(NodeId id, const Access &access, Obstacle blame)
    {
        const Node &node = m_graph.nodes[id];
        const int dim = node.as<op::Scan>()->dim;
        if (node.shape[dim] == 1)
            return termFor(node.inputs[0], access, blame);
        Shape along(node.shape.size(), 0);
        along[dim] = 1;
        // A thread has one running total.
        const bool isFirst = !std::exchange(m_scanned, true);
        if (!isFirst || m_space.footprint(access) != m_space.count() ||
            !m_space.scanFor(through(access, node.shape, along, blame), node.shape[dim]))
            throw Obstacle{id};
        return add({Kind::Scan, id, {termFor(node.inputs[0], access, {id})}});
    }

    const Graph &m_graph;
    const std::map<NodeId, View> &m_memory;
    const std::vector<Placed> &m_outputs;
    bool m_acrossOperators;
    Space &m_space;
    std::vector<Term> m_terms;
    std::map<std::pair<NodeId, Access>, int> m_known;
    std::set<NodeId> m_nodes;
    std::optional<NodeId> m_reducedNow; ///< The input of the reduction being followed.
    bool m_scanned = false;
};

} // namespace

Trace trace(const Graph &graph, const std::map<NodeId, View> &memory,
            const std::vector<Placed> &outputs, bool acrossOperators)
{
    Space space(elementCount(outputs.front().view.shape));
    while (true) {
        try {
            return Tracer(graph, memory, outputs, acrossOperators, space).run();
        } catch (const Space::Changed &) {
            continue;
        }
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
           node.as<op::Scan>() || node.as<op::Ramp>() || node.as<op::Mask>();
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
