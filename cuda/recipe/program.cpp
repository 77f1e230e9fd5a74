#include "cuda/recipe/program.h"

#include "cuda/recipe/fusion.h"

#include <map>
#include <numeric>

namespace ks {
namespace {

/// Turns nodes into steps. As in PyTorch, reshaping and slicing only change a view, and a tensor
/// is copied where the kernel that reads it needs another layout.
class Lowering {
public:
    Lowering(const Graph &graph, Schedule schedule) : m_schedule(schedule)
    {
        for (const Node &node : graph.nodes) {
            m_views.push_back(
                std::visit([&](const auto &kind) { return viewOf(kind, node); }, node.operation));
        }
        m_program.output = m_views[graph.output];
    }

    Program take() { return std::move(m_program); }

private:
    View newBuffer(const Shape &shape, std::optional<RandomFill> fill = {})
    {
        m_program.buffers.push_back({elementCount(shape), fill});
        return {static_cast<int>(m_program.buffers.size() - 1), 0, shape, denseStrides(shape)};
    }

    View addStep(const Node &node, std::vector<View> inputs)
    {
        m_program.steps.push_back(
            {node.label, node.operation, std::move(inputs), newBuffer(node.shape)});
        return m_program.steps.back().output;
    }

    View dense(NodeId id)
    {
        const View &view = m_views[id];
        if (view.isDense())
            return view;
        if (m_schedule == Schedule::Unfused || !m_copies.contains(id))
            m_copies[id] = addStep({"copy", op::Elementwise{}, {}, view.shape}, {view});
        return m_copies[id];
    }

    template <typename Readable> View stepReading(const Node &node, Readable readable)
    {
        std::vector<View> inputs;
        inputs.reserve(node.inputs.size());
        for (const NodeId id : node.inputs)
            inputs.push_back(readable(id) ? m_views[id] : dense(id));
        return addStep(node, std::move(inputs));
    }

    template <typename Kind> View viewOf(const Kind &, const Node &node)
    {
        return stepReading(node, [](NodeId) { return false; });
    }

    View viewOf(const op::Source &source, const Node &node)
    {
        return newBuffer(node.shape, source.fill);
    }

    View viewOf(const op::Elementwise &, const Node &node)
    {
        // A dense copy that exists already reads faster than a transposed view.
        return stepReading(node, [&](NodeId id) {
            return m_schedule == Schedule::Unfused || !m_copies.contains(id);
        });
    }

    View viewOf(const op::Matmul &, const Node &node)
    {
        return stepReading(node, [&](NodeId id) { return matrixLayout(m_views[id]).has_value(); });
    }

    View viewOf(const op::Attention &, const Node &node)
    {
        return stepReading(node, [&](NodeId id) { return m_views[id].strides.back() == 1; });
    }

    View viewOf(const op::Reshape &, const Node &node)
    {
        if (std::optional<View> view = m_views[node.inputs[0]].reshaped(node.shape))
            return *view;
        const View copy = dense(node.inputs[0]);
        return {copy.buffer, copy.offset, node.shape, denseStrides(node.shape)};
    }

    View viewOf(const op::Permute &permute, const Node &node)
    {
        const View &view = m_views[node.inputs[0]];
        return {view.buffer, view.offset, node.shape, permuted(view.strides, permute.order)};
    }

    View viewOf(const op::Narrow &narrow, const Node &node)
    {
        const View &view = m_views[node.inputs[0]];
        return {view.buffer, view.offset + narrow.start * view.strides[narrow.dim], node.shape,
                view.strides};
    }

    View viewOf(const op::Contiguous &, const Node &node) { return dense(node.inputs[0]); }

    Schedule m_schedule;
    Program m_program;
    std::vector<View> m_views;
    std::map<NodeId, View> m_copies;
};

/// Gives each buffer an allocation, reusing those of buffers that nothing reads any more.
void assignAllocations(Program &program)
{
    const std::size_t forever = program.steps.size();
    std::vector<std::size_t> lastUse(program.buffers.size(), 0);
    for (std::size_t index = 0; index < program.steps.size(); ++index) {
        lastUse[program.steps[index].output.buffer] = index;
        for (const View &input : program.steps[index].inputs)
            lastUse[input.buffer] = index;
    }
    lastUse[program.output.buffer] = forever;

    std::vector<std::size_t> busyUntil;
    const auto place = [&](Program::Buffer &buffer, std::size_t from, std::size_t until) {
        const std::int64_t bytes = buffer.elements * bytesPerElement;
        std::size_t best = busyUntil.size();
        for (std::size_t i = 0; i < busyUntil.size(); ++i) {
            // A small buffer in a large allocation would force another large one later.
            const std::int64_t size = program.allocations[i];
            if (busyUntil[i] < from && size >= bytes && size <= 2 * bytes &&
                (best == busyUntil.size() || size < program.allocations[best])) {
                best = i;
            }
        }
        if (best == busyUntil.size()) {
            busyUntil.emplace_back();
            program.allocations.push_back(bytes);
        }
        busyUntil[best] = until;
        buffer.allocation = static_cast<int>(best);
    };
    for (Program::Buffer &buffer : program.buffers) {
        if (buffer.fill)
            place(buffer, 0, forever);
    }
    for (std::size_t index = 0; index < program.steps.size(); ++index) {
        const int buffer = program.steps[index].output.buffer;
        place(program.buffers[buffer], index, lastUse[buffer]);
    }
}

} // namespace

std::int64_t Program::peakBytes() const
{
    return std::accumulate(allocations.begin(), allocations.end(), std::int64_t{0});
}

Program lower(const Graph &graph, Schedule schedule)
{
    Program program = Lowering(schedule == Schedule::Fused ? fuse(graph) : graph, schedule).take();
    assignAllocations(program);
    return program;
}

} // namespace ks
