#include "cuda/harness/measure.h"

#include "cuda/harness/check/checker.h"
#include "cuda/recipe/graph/build.h"
#include "cuda/recipe/graph/seeding.h"
#include "cuda/recipe/graph/shrink.h"
#include "cuda/recipe/graph/slices.h"
#include "cuda/wire/memory_plan.h"

#include <algorithm>
#include <filesystem>

namespace ks {

namespace {

/// Checks all of the output at a size that the CPU can do whole, and on other values than the timed
/// ones, so that no fixed answer passes both checks.
Checker checkSmall(Backend &backend, int device, wire::Request request, const Recipe &recipe,
                   Reporter &reporter, double work)
{
    request.cache = wire::Cache::Warm;
    request.callsPerSample = 1;
    const auto check = [&](const Graph &seeded) {
        const Graph graph = withRepeatingRows(seeded, work);
        Checker checker(work, [&reporter] { reporter.enter(wire::Stage::Checking); });
        checker.check(*backend.prepare(device, graph, request), graph);
        return checker;
    };
    const Graph small = buildGraph(
        recipe, shrink(recipe, request.sizes, ShrinkOrder::LargestFirst,
                       [&](const Graph &each) { return referenceCost(each).work <= work; }));
    const Checker other = check(withOtherValues(small));
    // A recipe need not make sense for other values than its own.
    return other.referenceWasFinite() ? other : check(small);
}

} // namespace

Recipe recipeOf(const wire::Request &request)
{
    return parseRecipes(request.recipe, "the request's recipe")
        .front()
        .specialised(request.type, request.scalars);
}

wire::Result measureRecipe(Backend &backend, int device, const wire::Request &request,
                           Reporter &reporter, double checkWork)
{
    const Recipe recipe = recipeOf(request);
    const Graph graph = withRepeatingRows(buildGraph(recipe, request.sizes), checkWork);

    reporter.enter(wire::Stage::Preparing);
    wire::Result result;
    result.device = backend.describe(device);
    // Refuse what cannot fit before spending time on a check.
    if (!result.device.isCpu()) {
        requireMemory(
            planMemory(lower(graph, request.schedule, result.device.card()), request, result.device)
                .peakBytes(),
            result.device);
    }

    Checker checker = checkSmall(backend, device, request, recipe, reporter, checkWork);
    const std::unique_ptr<Executable> executable = backend.prepare(device, graph, request);
    checker.check(*executable, graph);
    result.check = checker.result();
    result.bytesMoved = graph.minimumBytes();
    executable->describeIn(result);
    if (!request.dumpFolder.empty())
        dumpTensors(request.dumpFolder, graph, *executable);
    if (!checker.passed())
        return result;
    result.conditions = sample({*executable}, request, reporter);
    // The timer may have more to say now.
    executable->describeIn(result);
    const std::optional<std::int64_t> left = backend.describe(device).freeBytes;
    if (!result.device.isCpu() && result.device.freeBytes && left)
        result.usedBytes = *result.device.freeBytes - *left;
    if (request.breakdown)
        addBreakdown(result, *executable, reporter);
    return result;
}

void addBreakdown(wire::Result &result, Executable &executable, Reporter &reporter)
{
    reporter.enter(wire::Stage::Profiling);
    try {
        result.kernels = executable.breakdown();
    } catch (const RunnerError &error) {
        reporter.warn(wire::notice("breakdown-failed", error.what()));
    }
}

wire::Result measureCases(wire::Request request,
                          const std::function<wire::Result(const wire::Request &)> &measure,
                          Reporter &reporter)
{
    if (request.cases.empty())
        return measure(request);
    wire::Result result;
    for (const Sizes &sizes : request.cases) {
        request.sizes = sizes;
        result = measure(request);
        reporter.send(wire::CaseResult{result});
        if (result.check && !result.check->passed)
            break;
    }
    return result;
}

wire::Result measureCopy(Backend &backend, int device, const wire::Request &request,
                         Reporter &reporter)
{
    wire::Result result;
    result.device = backend.describe(device);
    const std::int64_t bytes =
        std::min<std::int64_t>(std::int64_t{4} << 30U, result.device.freeBytes.value_or(0) / 4);
    result.bytesMoved = 2 * bytes;
    result.conditions = sample({*backend.prepareCopy(device, bytes, request)}, request, reporter);
    return result;
}

} // namespace ks
