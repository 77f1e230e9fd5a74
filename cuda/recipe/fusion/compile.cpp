#include "cuda/recipe/fusion/compile.h"

#include "cuda/recipe/fusion/tiling.h"
#include "cuda/recipe/parse/recipe.h"

#include <set>

namespace ks::fusion {
namespace {

using Kind = Value::Kind;

/// Sets up a stage for a reduction, and returns which of the stage's two statistics it is.
int addReduction(Stage &stage, const op::Reduce &reduce, std::int64_t length)
{
    using enum Reduction;
    const bool isNew = stage.fold == Fold::None;
    if (reduce.kind == Minimum || reduce.kind == ArgMinimum)
        stage.scale = -1;
    switch (reduce.kind) {
    case Sum: stage.fold = Fold::Sum; return 0;
    case Mean:
        stage.fold = isNew ? Fold::Sum : stage.fold;
        stage.scale = 1 / static_cast<float>(length);
        return 0;
    case Maximum:
    case Minimum: stage.fold = isNew ? Fold::Extreme : stage.fold; return 0;
    case ArgMaximum:
    case ArgMinimum: stage.fold = Fold::ExtremePlace; return 1;
    case InverseDeviation:
        stage.fold = Fold::Moments;
        stage.epsilon = reduce.epsilon;
        return 1;
    case ExpSum: stage.fold = Fold::Exponentials; return 1;
    }
    return 0;
}

class Compiler {
public:
    Compiler(const Graph &graph, const std::map<NodeId, View> &memory,
             const std::vector<StepTensor> &outputs, Trace trace)
        : m_graph(graph), m_memory(memory), m_trace(std::move(trace)),
          m_step{.label = label(), .outputs = outputs}
    {
    }

    std::variant<Step, Obstacle> run()
    {
        const std::size_t reads = std::ranges::count_if(m_trace.terms, &Term::hasOperand);
        if (reads + m_step.outputs.size() > maxOperands ||
            m_trace.terms.size() - reads > maxComputedValues)
            return tooLarge();
        addValues();
        if (!addReductions())
            return Obstacle{m_reductions.front()->node};
        addStores();
        const int passes =
            static_cast<int>(std::ranges::count(m_kernel.stages, false, &Stage::once));
        // A longer row has left the cache when the next pass comes, and does better in two kernels.
        if (!tile(m_kernel, m_trace.space, m_placements, passes))
            return Obstacle{m_reductions.front()->node};
        requireWholeBytes();
        chooseHeld();
        m_step.bytesMoved = listComputed();
        for (const StepTensor &output : m_step.outputs)
            m_step.bytesMoved += output.view.bytes();
        m_step.task = m_kernel;
        return m_step;
    }

private:
    std::string label() const
    {
        std::string text;
        for (const NodeId id : m_trace.nodes) {
            const Node &node = m_graph.nodes[id];
            if (node.stored || (id == m_trace.nodes.back() && !node.isView()))
                text += (text.empty() ? "" : "+") + node.label;
        }
        if (text.empty())
            return "copy";
        const Node &last = m_graph.nodes[m_trace.nodes.back()];
        return last.as<op::Reduce>() && !last.stored ? text + ".stats" : text;
    }

    /// Picks a node that splits the kernel in half, preferably one that eager stores too.
    Obstacle tooLarge() const
    {
        std::vector<NodeId> nodes = m_trace.nodes;
        std::erase_if(nodes, [&](NodeId id) {
            return std::ranges::count(m_step.outputs, id, &StepTensor::node) > 0 ||
                   m_graph.nodes[id].isView() || m_graph.nodes[id].inputs.empty();
        });
        const auto isInner = [&](NodeId id) { return !m_graph.nodes[id].stored; };
        if (!std::ranges::all_of(nodes, isInner))
            std::erase_if(nodes, isInner);
        // One primitive alone always fits.
        return {nodes.at(nodes.size() / 2)};
    }

    int addOperand(const Operand &operand, const Placement &placement)
    {
        m_kernel.operands.push_back(operand);
        m_placements.push_back(placement);
        return static_cast<int>(m_placements.size() - 1);
    }

    int addInput(NodeId id, const Access &access)
    {
        std::vector<StepTensor> &inputs = m_step.inputs;
        const auto tensor = std::ranges::find(inputs, id, &StepTensor::node) - inputs.begin();
        const View &view = m_memory.at(id);
        if (tensor == std::ssize(inputs))
            inputs.push_back({id, view});
        return addOperand({static_cast<int>(tensor), view.type}, {access, view.bufferElements});
    }

    void addValues()
    {
        for (const Term &term : m_trace.terms) {
            const Node &node = m_graph.nodes[term.node];
            Value value{.kind = term.kind,
                        .inputs = term.inputs,
                        .operation = node.operation,
                        .type = node.type};
            if (term.kind == Kind::Load) {
                value.operand = addInput(term.node, term.access);
            } else if (term.kind == Kind::Gather) {
                value.operand = addInput(node.inputs[0], term.access);
                value.indexStride = m_memory.at(node.inputs[0]).strides[node.as<op::Gather>()->dim];
            } else if (term.hasOperand()) {
                value.operand = addOperand({}, {term.access});
            }
            m_kernel.values.push_back(value);
        }
    }

    /// Returns a stage that already passes over the term's values, or a new one if there is room.
    std::optional<int> stageFor(const Term &term)
    {
        const Reduction kind = reductionOf(m_graph.nodes[term.node]).kind;
        for (int stage = 0; stage < std::ssize(m_reductions); ++stage) {
            const Term *other = m_reductions[stage];
            if (other->inputs == term.inputs &&
                sharePass(kind, reductionOf(m_graph.nodes[other->node]).kind) &&
                m_shared.insert(stage).second)
                return stage;
        }
        if (m_reductions.size() == maxReductions)
            return std::nullopt;
        m_reductions.push_back(&term);
        m_kernel.stages.push_back({.targets = term.inputs});
        return static_cast<int>(m_reductions.size() - 1);
    }

    /// Returns false if the reductions need too many stages.
    bool addReductions()
    {
        const Space &space = m_trace.space;
        std::int64_t length = 1;
        for (std::size_t dim = 0; dim < space.rank(); ++dim)
            length *= space.isReduced(dim) ? space.extent(dim) : 1;
        for (std::size_t id = 0; id < m_trace.terms.size(); ++id) {
            const Term &term = m_trace.terms[id];
            if (term.kind != Kind::Statistic)
                continue;
            const std::optional<int> stage = stageFor(term);
            if (!stage)
                return false;
            Value &value = m_kernel.values[id];
            value.stage = *stage;
            value.which = addReduction(m_kernel.stages[*stage],
                                       reductionOf(m_graph.nodes[term.node]), length);
            value.inputs.clear();
            deferUnkept(m_kernel.values[term.inputs[0]]);
        }
        return true;
    }

    /// Defers a load that Keep mostly discards, so picking one element of a row reads only one.
    void deferUnkept(const Value &reduced)
    {
        const auto *pointwise = std::get_if<op::Pointwise>(&reduced.operation);
        if (reduced.kind != Kind::Apply || pointwise->function != Function::Keep)
            return;
        const int source = reduced.inputs[0];
        const auto reads = [&](const Term &term) {
            return std::ranges::count(term.inputs, source) > 0;
        };
        Value &value = m_kernel.values[source];
        value.onDemand =
            value.kind == Kind::Load && std::ranges::count_if(m_trace.terms, reads) == 1;
    }

    /// Adds one stage for the outputs that have an element for each point, and one for the outputs
    /// that have an element for each row.
    void addStores()
    {
        for (const bool once : {false, true}) {
            Stage stage{.once = once};
            for (std::size_t i = 0; i < m_step.outputs.size(); ++i) {
                const View &view = m_step.outputs[i].view;
                if (once !=
                    (m_trace.space.collapses() || elementCount(view.shape) < m_trace.space.count()))
                    continue;
                stage.targets.push_back(m_trace.results[i]);
                stage.destinations.push_back(
                    addOperand({static_cast<int>(m_step.inputs.size() + i), view.type},
                               {m_trace.destinations[i]}));
            }
            if (!stage.targets.empty())
                m_kernel.stages.push_back(stage);
        }
    }

    /// Two threads must not write the halves of one byte.
    void requireWholeBytes() const
    {
        for (const Operand &operand : m_kernel.operands) {
            if (operand.tensor >= std::ssize(m_step.inputs) && bitsOf(operand.type) < 8 &&
                operand.span < 2)
                throw RecipeError(m_step.label + " can write 4-bit values only in adjacent pairs");
        }
    }

    /// Keeps in registers, if they fit, the last values that depend on a whole tensor and that an
    /// earlier stage has computed. Otherwise each stage reads again what it needs.
    void chooseHeld()
    {
        std::vector<Value> &values = m_kernel.values;
        std::vector<bool> isHeavy(values.size());
        for (std::size_t id = 0; id < values.size(); ++id) {
            isHeavy[id] =
                (values[id].kind == Kind::Load &&
                 m_trace.space.footprint(m_trace.terms[id].access) == m_trace.space.count()) ||
                std::ranges::any_of(values[id].inputs, [&](int input) { return isHeavy[input]; });
        }
        std::map<int, const Stage *> firstStage;
        std::set<int> held;
        const auto visit = [&](const auto &self, int id, const Stage &stage) -> void {
            if (const auto [first, isNew] = firstStage.emplace(id, &stage); isNew) {
                for (const int input : values[id].inputs)
                    self(self, input, stage);
            } else if (first->second != &stage && isHeavy[id]) {
                held.insert(id);
            }
        };
        for (const Stage &stage : m_kernel.stages) {
            for (const int target : stage.targets)
                visit(visit, target, stage);
        }
        const Tiling &tiling = m_kernel.tiling;
        if (std::ssize(held) * tiling.iterations * tiling.width >
            std::int64_t{2} * mostHeldElements)
            return;
        for (const int id : held)
            values[id].held = true;
    }

    /// Tells each stage what to work out. Gives the bytes that the kernel reads.
    std::int64_t listComputed()
    {
        std::int64_t bytes = 0;
        std::set<int> inRegisters;
        for (Stage &stage : m_kernel.stages) {
            std::set<int> needed(stage.targets.begin(), stage.targets.end());
            for (int id = static_cast<int>(m_kernel.values.size()) - 1; id >= 0; --id) {
                const Value &value = m_kernel.values[id];
                if (!needed.contains(id) || (value.held && !inRegisters.insert(id).second))
                    continue;
                needed.insert(value.inputs.begin(), value.inputs.end());
                stage.computed.insert(stage.computed.begin(), id);
                if (value.kind == Kind::Load)
                    bytes += bytesOf(value.type, m_trace.space.footprint(m_trace.terms[id].access));
                else if (value.kind == Kind::Gather)
                    bytes += m_graph.nodes[m_trace.terms[id].node].bytes();
            }
        }
        return bytes;
    }

    const Graph &m_graph;
    const std::map<NodeId, View> &m_memory;
    Trace m_trace;
    Step m_step;
    Kernel m_kernel;
    std::vector<Placement> m_placements;    ///< One for each operand.
    std::vector<const Term *> m_reductions; ///< Each stage's first reduction.
    std::set<int> m_shared;                 ///< The stages that serve two reductions.
};

} // namespace

std::variant<Step, Obstacle> compile(const Graph &graph, const std::map<NodeId, View> &memory,
                                     const std::vector<StepTensor> &outputs, bool acrossOperators)
{
    std::variant<Trace, Obstacle> traced = trace(graph, memory, outputs, acrossOperators);
    if (const auto *obstacle = std::get_if<Obstacle>(&traced))
        return *obstacle;
    return Compiler(graph, memory, outputs, std::get<Trace>(std::move(traced))).run();
}

} // namespace ks::fusion
