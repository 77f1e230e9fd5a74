#include "cuda/harness/checker.h"

#include "cuda/host/reference.h"
#include "cuda/recipe/text.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

// fp32 rounds at 6e-8 and TF32 at 5e-4. Both leave room for long sums in any order, and stay far
// below what reading one wrong element does.
constexpr double fp32Tolerance = 2e-4;
constexpr double tf32Tolerance = 1e-2;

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

wire::Check checkOutput(Executable &executable, const Graph &graph, const std::vector<Box> &boxes,
                        const std::function<void()> &progress)
{
    wire::Check check;
    check.tolerance = executable.usesTf32() ? tf32Tolerance : fp32Tolerance;
    check.scope = describe(graph, boxes);
    if (!executable.runPoisoned()) {
        check.scope += " (part of the output is NaN or was never written)";
        return check;
    }
    check.maxRelativeError = 0;
    for (const Box &box : boxes) {
        progress();
        const Tile expected = Reference(graph, box).evaluate();
        check.maxRelativeError =
            worse(check.maxRelativeError,
                  maxRelativeError(executable.readOutput(box).values, expected.values));
    }
    check.passed = check.maxRelativeError && *check.maxRelativeError <= check.tolerance;
    return check;
}

wire::Check combine(const wire::Check &first, const wire::Check &second)
{
    return {first.passed && second.passed, worse(first.maxRelativeError, second.maxRelativeError),
            std::max(first.tolerance, second.tolerance), first.scope + "; " + second.scope};
}

} // namespace ks
