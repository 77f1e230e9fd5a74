#include "cuda/harness/check/checker.h"

#include "cuda/recipe/graph/slices.h"

#include <cmath>
#include <future>

namespace ks {
namespace {

constexpr double fp32Tolerance = Element<float>::facts.tolerance;
constexpr double tf32Tolerance = Element<Fp16>::facts.tolerance; // Both have ten bits of fraction.
constexpr double longestUsualProduct = 1 << 15;

wire::Notice describe(const Graph &graph, const std::vector<Box> &boxes)
{
    const std::string shape = toString(graph.outputShape());
    if (boxes.front().shape == graph.outputShape())
        return wire::notice("checked-all", shape);
    return wire::notice("checked-slices", boxes.size(), shape, toString(boxes.front().shape));
}

/// Whether a node's values become the output, or part of it, without further arithmetic.
bool holdsOutput(const Graph &graph, NodeId id, NodeId output)
{
    const Node &node = graph.nodes[output];
    return id == output || ((node.isView() || node.as<op::Concat>()) &&
                            std::ranges::any_of(node.inputs, [&](NodeId input) {
                                return holdsOutput(graph, id, input);
                            }));
}

/// For each output, the part of the graph that gives it, and the boxes to check.
std::vector<std::pair<Graph, std::vector<Box>>> slicesOfOutputs(const Graph &graph, double work)
{
    std::vector<std::pair<Graph, std::vector<Box>>> outputs;
    for (const NodeId id : graph.outputs()) {
        const Graph part = graph.between({}, id);
        outputs.emplace_back(
            part, boxesToCheck(part, work / static_cast<double>(1 + graph.furtherOutputs.size())));
    }
    return outputs;
}

} // namespace

bool canCheckFromInputs(const Graph &graph, double work)
{
    return std::ranges::all_of(slicesOfOutputs(graph, work), [&](const auto &output) {
        const ReferenceCost cost = referenceCost(output.first, output.second.back());
        return cost.work <= 5 * work && cost.bytes <= 1 << 30;
    });
}

double toleranceFor(const Graph &graph, bool usesTf32)
{
    const std::vector<std::optional<Box>> needed =
        neededBoxes(graph, Box::whole(graph.outputShape()));
    const Node &output = graph.nodes[graph.output];
    if (isWhole(output.type) || (output.as<op::Sort>() && graph.input(output, 0).inputs.empty()))
        return 0;
    // The scores are exact products, so a logarithm of their sum does not show the inputs' type.
    if (const auto *attention = output.as<op::SequenceAttention>();
        attention && attention->isLogSum)
        return 10 * fp32Tolerance;
    double tolerance = fp32Tolerance;
    for (NodeId id = 0; id <= graph.output; ++id) {
        const Node &node = graph.nodes[id];
        if (!needed[id])
            continue;
        // Both sides read the same 8-bit and 4-bit values, and so need no room for them.
        if (!isMinifloat(node.type) || id == graph.output)
            tolerance = std::max(tolerance, factsOf(node.type).tolerance);
        // Emulation rounds their scaled values to bf16.
        if (node.as<op::Matmul>() && !node.as<op::Matmul>()->narrow.empty())
            tolerance = std::max(tolerance, 2 * tf32Tolerance);
        if (usesTf32 && (node.as<op::Matmul>() || node.as<op::Convolution>()))
            tolerance = std::max(tolerance, tf32Tolerance);
        // cuBLAS may add a product's terms one by one, and the error grows with their root.
        if (node.as<op::Matmul>()) {
            const auto terms = static_cast<double>(graph.input(node, 0).shape.back());
            tolerance = std::max(tolerance, fp32Tolerance * std::sqrt(terms / longestUsualProduct));
        }
    }
    return tolerance;
}

Checker::Checker(double work, std::function<void()> progress)
    : m_work(work), m_progress(std::move(progress))
{
}

void Checker::check(Executable &executable, const Graph &graph)
{
    const std::size_t steps = executable.stepCount();
    const bool fromInputs = steps == 0 || canCheckFromInputs(graph, m_work);
    const std::vector<std::pair<Graph, std::vector<Box>>> outputs = slicesOfOutputs(graph, m_work);
    // TF32's wide limit would hide a small mistake in a later step, which by itself is held to
    // fp32's.
    const bool byStep =
        !fromInputs || (steps > 1 && (referenceCost(graph).work > m_work || executable.usesTf32()));
    // The other core works out the outputs' slices while this one follows the steps.
    const auto expectSlices = [&](const std::function<void()> &progress) {
        std::vector<std::pair<std::size_t, Tile>> tiles;
        for (std::size_t i = 0; i < outputs.size() && fromInputs; ++i) {
            for (const Box &box : outputs[i].second) {
                progress();
                tiles.emplace_back(i, evaluateInParts(outputs[i].first, box, {}, progress));
            }
        }
        return tiles;
    };
    auto slices = byStep ? std::async(std::launch::async, expectSlices, [] {})
                         : std::async(std::launch::deferred, expectSlices, m_progress);
    const bool written = executable.runPoisoned([&](const Step &step) {
        if (byStep)
            checkStep(executable, graph, step);
    });

    const auto addScope = [&](const wire::Notice &part) {
        if (std::ranges::count(m_check.scope, part) == 0)
            m_check.scope.push_back(part);
    };
    for (std::size_t i = 0; i < outputs.size() && fromInputs; ++i)
        addScope(describe(outputs[i].first, outputs[i].second));
    if (byStep)
        addScope(wire::notice("checked-steps"));
    for (const auto &[i, expected] : slices.get()) {
        const Graph &part = outputs[i].first;
        compare(part, executable.readOutput(i, expected.box), expected,
                toleranceFor(part, executable.usesTf32()), i);
    }
    if (!written) {
        addScope(wire::notice("unwritten-output"));
        m_check.passed = false;
        m_check.maxRelativeError.reset();
    }
}

wire::Check Checker::result() const
{
    wire::Check check = m_check;
    if (!check.passed) {
        check.fault = wire::notice("differs-from-cpu");
        return check;
    }
    for (const auto &[output, spots] : m_blindSpots) {
        for (const std::string &word : spots.found()) {
            if (std::ranges::count(check.blindTo, word) == 0)
                check.blindTo.push_back(word);
        }
    }
    noteBlindSpots(check);
    return check;
}

void Checker::checkStep(Executable &executable, const Graph &graph, const Step &step)
{
    // One step of an 8-bit or 4-bit float is too coarse to tell a tie from a mistake. Those are
    // worked out again as a part of the step that reads them.
    std::vector<NodeId> given;
    for (const StepTensor &input : step.inputs) {
        if (!graph.nodes[input.node].as<op::Source>() && !isMinifloat(input.view.type))
            given.push_back(input.node);
    }
    const Supply fromDevice = [&](NodeId id, const Box &box) {
        return executable.read(std::ranges::find(step.inputs, id, &StepTensor::node)->view, box);
    };
    for (const StepTensor &output : step.outputs) {
        if (output.node == StepTensor::noNode)
            continue;
        const std::vector<NodeId> outputs = graph.outputs();
        const auto holder = std::ranges::find_if(
            outputs, [&](NodeId id) { return holdsOutput(graph, output.node, id); });
        if (holder == outputs.end() && isMinifloat(output.view.type))
            continue;
        const Graph part = graph.between(given, output.node);
        // An emulated product's factors are stored in fewer bits than the graph gives them.
        const double rounding = output.view.type == part.nodes[part.output].type
                                    ? 0
                                    : factsOf(output.view.type).tolerance;
        const double tolerance = std::max(toleranceFor(part, executable.usesTf32()), rounding);
        for (const Box &box :
             boxesToCheck(part, m_work / static_cast<double>(executable.stepCount()))) {
            m_progress();
            compare(part, executable.read(output.view, box),
                    evaluateInParts(part, box, fromDevice, m_progress), tolerance,
                    holder == outputs.end() ? std::nullopt
                                            : std::optional<std::size_t>(holder - outputs.begin()));
        }
    }
}

void Checker::compare(const Graph &part, const Tile &actual, const Tile &expected, double tolerance,
                      std::optional<std::size_t> output)
{
    const std::optional<double> error = maxRelativeError(actual.values, expected.values);
    m_referenceWasFinite = m_referenceWasFinite && std::isfinite(scaleOf(expected.values));
    if (output)
        m_blindSpots[*output].add(part, expected, tolerance);
    // The figures are those of the first comparison that failed, and else the largest of all.
    if (!m_check.passed)
        return;
    m_check.passed = error && *error <= tolerance;
    m_check.maxRelativeError = m_check.passed ? std::max(m_check.maxRelativeError, error) : error;
    m_check.tolerance = m_check.passed ? std::max(m_check.tolerance, tolerance) : tolerance;
}

} // namespace ks
