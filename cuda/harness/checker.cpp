#include "cuda/harness/checker.h"

#include "cuda/host/reference.h"
#include "cuda/recipe/slices.h"
#include "cuda/recipe/text.h"

#include <cmath>

namespace ks {
namespace {

// fp32 rounds at 6e-8, TF32 and fp16 at 5e-4, and bf16 at 4e-3. Each limit leaves room for long
// sums in any order, and stays below what reading one wrong element does.
constexpr double fp32Tolerance = 2e-4;
constexpr double tenBitTolerance = 1e-2;
constexpr double bf16Tolerance = 5e-2;
constexpr double longestUsualProduct = 1 << 15;

std::optional<double> worse(std::optional<double> first, std::optional<double> second)
{
    return first && second ? std::optional(std::max(*first, *second)) : std::nullopt;
}

std::string describe(const Graph &graph, const std::vector<Box> &boxes)
{
    const std::string shape = toString(graph.outputShape());
    if (boxes.front().shape == graph.outputShape())
        return "all of " + shape;
    return concat(boxes.size(), " slices of ", shape, ", each ", toString(boxes.front().shape),
                  ", the last included");
}

class Checker {
public:
    Checker(Executable &executable, const Graph &graph, const std::function<void()> &progress)
        : m_executable(executable), m_graph(graph), m_progress(progress),
          m_check{true, 0, toleranceFor(graph, executable.usesTf32())}
    {
    }

    wire::Check run(double work)
    {
        const std::vector<Box> boxes = boxesToCheck(m_graph, work);
        const ReferenceCost cost = referenceCost(m_graph, boxes.back());
        const std::size_t steps = m_executable.stepCount();
        // Behind a batch norm or a global mean, even a slice can depend on the whole workload.
        const bool fromInputs = steps == 0 || (cost.work <= 8 * work && cost.bytes <= 1 << 30);
        const bool byStep = !fromInputs || (referenceCost(m_graph).work > work && steps > 1);

        const bool written = m_executable.runPoisoned([&](const Step &step) {
            if (byStep)
                checkStep(step, work / static_cast<double>(steps));
        });
        if (fromInputs)
            m_check.scope = describe(m_graph, boxes);
        if (fromInputs && written && !checkOutput(boxes))
            m_check.scope += " (every expected value is the same, so that shows little)";
        if (byStep) {
            m_check.scope +=
                concat(fromInputs ? "; " : "", "each step in slices, from what it read");
        }
        if (!written) {
            m_check.scope += " (part of the output is NaN or was never written)";
            m_check.passed = false;
            m_check.maxRelativeError.reset();
        }
        return m_check;
    }

private:
    /// Gives whether the expected values differ at all.
    bool checkOutput(const std::vector<Box> &boxes)
    {
        bool varied = elementCount(m_graph.outputShape()) == 1;
        for (const Box &box : boxes) {
            const Tile expected = compare(m_graph, m_executable.readOutput(box), {});
            varied =
                varied || std::ranges::min(expected.values) != std::ranges::max(expected.values);
        }
        return varied;
    }

    void checkStep(const Step &step, double work)
    {
        std::vector<NodeId> given;
        for (const Placed &input : step.inputs) {
            if (!m_graph.nodes[input.node].as<op::Source>())
                given.push_back(input.node);
        }
        const Supply fromDevice = [&](NodeId id, const Box &box) {
            return m_executable.read(std::ranges::find(step.inputs, id, &Placed::node)->view, box);
        };
        for (const Placed &output : step.outputs) {
            if (output.node == Placed::noNode)
                continue;
            const Graph part = m_graph.between(given, output.node);
            for (const Box &box : boxesToCheck(part, work))
                compare(part, m_executable.read(output.view, box), fromDevice);
        }
    }

    /// Gives what was expected.
    Tile compare(const Graph &graph, const Tile &actual, const Supply &supply)
    {
        m_progress();
        Tile expected = evaluateInParts(graph, actual.box, supply, m_progress);
        const std::optional<double> error = maxRelativeError(actual.values, expected.values);
        const double allowed = isFloating(graph.nodes[graph.output].type) ? m_check.tolerance : 0;
        m_check.passed = m_check.passed && error && *error <= allowed;
        m_check.maxRelativeError = worse(m_check.maxRelativeError, error);
        return expected;
    }

    Executable &m_executable;
    const Graph &m_graph;
    const std::function<void()> &m_progress;
    wire::Check m_check;
};

} // namespace

std::optional<double> maxRelativeError(const std::vector<float> &actual,
                                       const std::vector<float> &expected)
{
    double squares = 0;
    for (const double value : expected)
        squares += value * value;
    // An element that cancels to nearly zero is judged by the size of its neighbours.
    const double floor = std::max(std::sqrt(squares / static_cast<double>(expected.size())), 1e-30);
    double largest = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
        const double want = expected[i];
        const double error = std::abs(actual[i] - want) / std::max(std::abs(want), floor);
        if (!std::isfinite(error))
            return std::nullopt;
        largest = std::max(largest, error);
    }
    return largest;
}

double toleranceFor(const Graph &graph, bool usesTf32)
{
    double tolerance = usesTf32 ? tenBitTolerance : fp32Tolerance;
    for (const Node &node : graph.nodes) {
        if (isHalf(node.type))
            tolerance =
                std::max(tolerance, node.type == DataType::Bf16 ? bf16Tolerance : tenBitTolerance);
        // cuBLAS may add a product's terms one by one, and the error grows with their root.
        if (node.as<op::Matmul>()) {
            const auto terms = static_cast<double>(graph.input(node, 0).shape.back());
            tolerance = std::max(tolerance, fp32Tolerance * std::sqrt(terms / longestUsualProduct));
        }
    }
    return tolerance;
}

wire::Check checkRun(Executable &executable, const Graph &graph, double work,
                     const std::function<void()> &progress)
{
    return Checker(executable, graph, progress).run(work);
}

wire::Check combine(const wire::Check &first, const wire::Check &second)
{
    return {first.passed && second.passed, worse(first.maxRelativeError, second.maxRelativeError),
            std::max(first.tolerance, second.tolerance), first.scope + "; " + second.scope};
}

} // namespace ks
