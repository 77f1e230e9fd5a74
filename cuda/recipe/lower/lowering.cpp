#include "cuda/recipe/fusion/compile.h"
#include "cuda/recipe/fusion/products.h"
#include "cuda/recipe/fusion/trace.h"
#include "cuda/recipe/lower/program.h"
#include "cuda/recipe/parse/recipe.h"
#include "cuda/recipe/text.h"

#include <set>
#include <span>
#include <utility>

namespace ks {
namespace {

/// Recognises a view whose copy just swaps its last two dimensions, which has a kernel of its own.
std::optional<Transposition> transpositionOf(const View &view)
{
    std::vector<fusion::Stretch> stretches; // Innermost first.
    for (std::size_t dim = view.shape.size(); dim-- > 0;) {
        if (!stretches.empty() &&
            view.strides[dim] == stretches.back().stride * stretches.back().extent)
            stretches.back().extent *= view.shape[dim];
        else if (view.shape[dim] > 1)
            stretches.push_back({view.shape[dim], view.strides[dim]});
    }
    if (stretches.size() == 2)
        stretches.emplace_back();
    if (bitsOf(view.type) < 8 || bitsOf(view.type) > 32 || stretches.size() != 3 ||
        stretches[1].stride != 1)
        return std::nullopt;
    return Transposition{{stretches[2].extent, stretches[1].extent, stretches[0].extent},
                         stretches[2].stride,
                         stretches[0].stride};
}

/// Decides which nodes go to memory, and makes a step for each. Unfused, those are the ones that
/// eager stores. Fused, they are the output and whatever a step turns out to need. As in PyTorch,
/// rearranging only changes a view, and a tensor is copied where its reader needs another layout.
class Lowering {
public:
    Lowering(const Graph &graph, Schedule schedule)
        : m_graph(graph), m_fused(schedule == Schedule::Fused)
    {
        for (NodeId id = 0; id < std::ssize(graph.nodes); ++id) {
            const Node &node = graph.nodes[id];
            if (const auto *source = node.as<op::Source>()) {
                m_memory[id] = newBuffer(node.shape, node.type, source->fill);
                m_memory[id].strides = source->stridesFor(node.shape);
            } else if (!m_fused && (node.stored || (node.isView() && !node.as<op::Expand>() &&
                                                    m_memory.contains(node.inputs[0])))) {
                viewOf(id);
            }
        }
        for (const NodeId output : graph.outputs())
            m_program.outputs.push_back(viewOf(output));
    }

    Program take() { return std::move(m_program); }

private:
    View newBuffer(const Shape &shape, DataType type, std::optional<RandomFill> fill = {})
    {
        m_program.buffers.push_back({elementCount(shape), type, fill});
        return {static_cast<int>(m_program.buffers.size() - 1),
                0,
                shape,
                denseStrides(shape),
                type,
                elementCount(shape)};
    }

    StepTensor newTensor(NodeId id)
    {
        return {id, newBuffer(m_graph.nodes[id].shape, m_graph.nodes[id].type)};
    }

    View viewOf(NodeId id)
    {
        if (m_memory.contains(id))
            return m_memory.at(id);
        const Node &node = m_graph.nodes[id];
        View view;
        if (node.as<op::Contiguous>()) {
            view = denseOf(node.inputs[0]);
        } else if (node.isView()) {
            const std::optional<View> rearranged = viewOf(node.inputs[0]).rearranged(node);
            view =
                rearranged ? *rearranged : denseOf(node.inputs[0]).rearranged(node).value_or(view);
        } else if (node.as<op::Concat>()) {
            view = concatenate(id);
        } else if (const std::optional<CubCall> call = cubCallFor(node)) {
            view = addStep(
                {node.label, *call, {{node.inputs[0], denseOf(node.inputs[0])}}, {newTensor(id)}});
        } else if (const auto epilogue =
                       m_fused ? fusion::epilogueEndingAt(m_graph, id) : std::nullopt;
                   epilogue && !m_memory.contains(epilogue->call)) {
            view = callFor(id, *epilogue);
        } else if (node.as<op::SequenceAttention>()) {
            view = attend(id);
        } else if (fusion::isFusible(node) && (m_fused || !node.as<op::Pool>())) {
            view = compute(id);
        } else {
            view = callFor(id, {id});
        }
        return m_memory[id] = view;
    }

    View denseOf(NodeId id)
    {
        // A node that is still to be computed can be written in the dense order straight away.
        NodeId base = id;
        bool onlyReshapes = true;
        for (; !m_memory.contains(base) && m_graph.nodes[base].isView();
             base = m_graph.nodes[base].inputs[0])
            onlyReshapes = onlyReshapes && m_graph.nodes[base].as<op::Reshape>();
        if (!onlyReshapes && !m_memory.contains(base) && fusion::isFusible(m_graph.nodes[base]))
            return m_memory[id] = compute(id);

        View view = viewOf(id);
        if (view.isDense())
            return view;
        View copy;
        if (const std::optional<Transposition> transposition = transpositionOf(view))
            copy = addStep({"copy", *transposition, {{id, view}}, {newTensor(id)}});
        else
            copy = compute(id);
        // Eager does not reuse such a copy, so only the fused schedule keeps it.
        if (m_fused)
            m_memory[id] = copy;
        return copy;
    }

    View compute(NodeId id)
    {
        std::vector outputs = {newTensor(id)};
        const Node &node = m_graph.nodes[id];
        // A norm's two statistics are next to each other, and neither is stored by eager.
        for (const NodeId other : {id - 1, id + 1}) {
            if (!node.as<op::Reduce>() || node.stored || other == std::ssize(m_graph.nodes))
                break;
            const Node &partner = m_graph.nodes[other];
            if (partner.as<op::Reduce>() && partner.inputs == node.inputs && !partner.stored &&
                !m_memory.contains(other) &&
                fusion::sharePass(node.as<op::Reduce>()->kind, partner.as<op::Reduce>()->kind))
                outputs.push_back(newTensor(other));
        }
        if (!m_underWay.insert(id).second)
            throw RecipeError(node.label + " reads its input in a layout that no kernel takes");
        addKernel(outputs);
        takeAlongRowOutputs(outputs);
        m_underWay.erase(id);
        for (const StepTensor &output : std::span(outputs).subspan(1))
            m_memory[output.node] = output.view;
        return outputs[0].view;
    }

    /// Lets the last kernel also write any graph outputs that it computes anyway for each of its
    /// rows, such as the scales of a quantisation.
    void takeAlongRowOutputs(std::vector<StepTensor> &outputs)
    {
        for (NodeId id : m_fused ? m_graph.outputs() : std::vector<NodeId>()) {
            while (m_graph.nodes[id].as<op::Reshape>())
                id = m_graph.nodes[id].inputs[0];
            const Node &node = m_graph.nodes[id];
            if (m_memory.contains(id) || m_underWay.contains(id) ||
                std::ranges::count(outputs, id, &StepTensor::node) > 0 ||
                elementCount(node.shape) >= elementCount(outputs[0].view.shape))
                continue;
            outputs.push_back(newTensor(id));
            auto compiled = fusion::compile(m_graph, m_memory, outputs, true);
            if (auto *step = std::get_if<Step>(&compiled)) {
                m_program.steps.back() = std::move(*step);
            } else {
                outputs.pop_back();
                m_program.buffers.pop_back();
            }
        }
    }

    void addKernel(const std::vector<StepTensor> &outputs)
    {
        while (true) {
            auto compiled = fusion::compile(m_graph, m_memory, outputs, m_fused);
            if (auto *step = std::get_if<Step>(&compiled)) {
                m_program.steps.push_back(std::move(*step));
                return;
            }
            const auto [id, dense] = std::get<fusion::Obstacle>(compiled);
            if (m_memory.contains(id) && (!dense || m_memory.at(id).isDense()))
                throw RecipeError(m_graph.nodes[id].label + " has a layout that no kernel takes");
            const View view = dense ? denseOf(id) : viewOf(id);
            m_memory[id] = view;
        }
    }

    View concatenate(NodeId id)
    {
        const Node &node = m_graph.nodes[id];
        const int dim = node.as<op::Concat>()->dim;
        View whole = newTensor(id).view;
        View part = whole;
        for (const NodeId input : node.inputs) {
            part.shape = m_graph.nodes[input].shape;
            addKernel({{input, part}});
            std::string &label = m_program.steps.back().label;
            label = label == "copy" ? node.label : concat(label, '+', node.label);
            part.offset += part.shape[dim] * part.strides[dim];
        }
        return whole;
    }

    /// A scan or a sum goes to CUB if it covers one whole input, with nothing to fuse.
    std::optional<CubCall> cubCallFor(const Node &node) const
    {
        using enum CubCall::Kind;
        if (node.as<op::Sort>() || node.as<op::Histogram>())
            return CubCall{node.as<op::Sort>() ? Sort : Histogram};
        const auto *scan = node.as<op::Scan>();
        const auto *reduce = node.as<op::Reduce>();
        if ((!scan || scan->product) && (!reduce || reduce->kind != Reduction::Sum))
            return std::nullopt;
        const Node &input = m_graph.input(node, 0);
        const bool isWholeInput = input.as<op::Source>() && input.shape.size() == 1 &&
                                  input.type == DataType::Fp32 &&
                                  std::in_range<int>(input.shape[0]);
        return isWholeInput ? std::optional(CubCall{scan ? Scan : Sum}) : std::nullopt;
    }

    /// Attention's two results are adjacent nodes, and come from one step.
    View attend(NodeId id)
    {
        const NodeId first = m_graph.nodes[id].as<op::SequenceAttention>()->isLogSum ? id - 1 : id;
        const Node &node = m_graph.nodes[first];
        Step step{.label = node.label,
                  .task = *node.as<op::SequenceAttention>(),
                  .outputs = {newTensor(first), newTensor(first + 1)},
                  .flops = m_graph.flops(node)};
        for (std::size_t i = 0; i < node.inputs.size(); ++i) {
            const bool isNew =
                std::ranges::count(step.inputs, node.inputs[i], &StepTensor::node) == 0;
            step.bytesMoved += isNew ? m_graph.bytesRead(node, i) : 0;
            step.inputs.push_back({node.inputs[i], m_memory.at(node.inputs[i])});
        }
        for (const StepTensor &output : step.outputs) {
            m_memory[output.node] = output.view;
            step.bytesMoved += output.view.bytes();
        }
        m_program.steps.push_back(std::move(step));
        return m_memory.at(id);
    }

    static bool reads(const Node &node, std::size_t input, const View &view)
    {
        if (node.as<op::Attention>())
            return view.strides.back() == 1;
        // Narrow factors must be contiguous along k, with rows aligned to 16 bytes.
        const auto isAligned = [&](std::int64_t elements) {
            return elements * bitsOf(view.type) % 128 == 0;
        };
        if (node.as<op::ScaledMatmul>()) {
            const std::optional<MatrixLayout> layout = matrixLayout(view);
            return input >= 2 || (layout && !layout->columnMajor && isAligned(view.offset) &&
                                  isAligned(layout->leadingDimension) &&
                                  (view.shape[0] == 1 || isAligned(layout->batchStride)));
        }
        return node.as<op::Matmul>() && input < 2 ? matrixLayout(view).has_value() : view.isDense();
    }

    Task taskOf(const Node &node) const
    {
        if (const auto *convolution = node.as<op::Convolution>()) {
            // In these cases eager uses a depthwise kernel of its own in place of cuDNN.
            const bool depthwise = !convolution->transposed && node.shape.size() <= 4 &&
                                   node.type == DataType::Fp32 && convolution->groups > 1 &&
                                   convolution->groups == m_graph.input(node, 0).shape[1];
            return depthwise ? Task(Depthwise{convolution->window}) : Task(*convolution);
        }
        if (const auto *pool = node.as<op::Pool>())
            return *pool;
        if (const auto *attention = node.as<op::Attention>())
            return *attention;
        if (const auto *scaled = node.as<op::ScaledMatmul>())
            return *scaled;
        return std::get<op::Matmul>(node.operation);
    }

    /// Adds the step that computes the node `id` with one call and its epilogue.
    View callFor(NodeId id, const fusion::Epilogue &epilogue)
    {
        const Node &node = m_graph.nodes[epilogue.call];
        Step step{
            .label = concat(node.label, epilogue.bias ? "+bias" : "", epilogue.relu ? "+relu" : ""),
            .task = taskOf(node),
            .flops = m_graph.flops(node),
            .relu = epilogue.relu};
        for (const NodeId input : node.inputs) {
            const View view = viewOf(input);
            step.inputs.push_back(
                {input, reads(node, step.inputs.size(), view) ? view : denseOf(input)});
        }
        if (epilogue.bias)
            step.inputs.push_back({*epilogue.bias, denseOf(*epilogue.bias)});
        step.outputs.push_back(newTensor(id));
        // Eager also writes where each maximum was, though nothing reads that.
        if (!m_fused && node.as<op::Pool>() && node.as<op::Pool>()->maximum)
            step.outputs.push_back({StepTensor::noNode, newBuffer(node.shape, DataType::Int64)});
        return addStep(std::move(step));
    }

    View addStep(Step step)
    {
        for (const std::vector<StepTensor> *tensors : {&step.inputs, &step.outputs}) {
            for (const StepTensor &tensor : *tensors)
                step.bytesMoved += tensor.view.bytes();
        }
        return m_program.steps.emplace_back(std::move(step)).outputs[0].view;
    }

    const Graph &m_graph;
    bool m_fused;
    Program m_program;
    std::map<NodeId, View> m_memory;
    std::set<NodeId> m_underWay;
};

} // namespace

Program lower(const Graph &graph, Schedule schedule, const Card &card)
{
    const Graph scheduled = fusion::chooseProducts(
        schedule == Schedule::Fused ? fusion::formAttention(graph) : graph, card);
    Program program = Lowering(scheduled, schedule).take();
    program.schedule = schedule;
    program.assignAllocations();
    return program;
}

} // namespace ks
