#include "cuda/harness/measure.h"

#include "cuda/harness/checker.h"
#include "cuda/harness/dump.h"
#include "cuda/recipe/build.h"
#include "cuda/recipe/shrink.h"
#include "cuda/recipe/slices.h"

#include <algorithm>

namespace ks {

wire::Result measureRecipe(Backend &backend, int device, const wire::Request &request,
                           const Send &send, double checkWork)
{
    const Recipe recipe = parseRecipes(request.recipe, "the request's recipe")
                              .front()
                              .specialised(request.type, request.scalars);
    const Graph graph = buildGraph(recipe, request.sizes);
    const auto checking = [&] { send(wire::Phase{"checking"}); };

    send(wire::Phase{"preparing"});
    wire::Result result;
    result.device = backend.describe(device);

    std::optional<wire::Check> smallCheck;
    if (referenceCost(graph).work > checkWork) {
        // Refuse what cannot fit before spending time on a check.
        if (!result.device.isCpu())
            requireMemory(lower(graph, request.schedule).peakBytes(), result.device);
        const Graph small = buildGraph(
            recipe, shrink(recipe, request.sizes, ShrinkOrder::LargestFirst,
                           [&](const Graph &g) { return referenceCost(g).work <= checkWork; }));
        smallCheck = checkRun(*backend.prepare(device, small, request.schedule, request.tf32),
                              small, checkWork, checking);
    }

    const std::unique_ptr<Executable> executable =
        backend.prepare(device, graph, request.schedule, request.tf32);
    wire::Check check = checkRun(*executable, graph, checkWork, checking);
    if (smallCheck)
        check = combine(*smallCheck, check);
    result.check = check;
    result.bytesMoved = graph.minimumBytes();
    result.fellBack = executable->fellBack();
    result.notes = executable->notes();
    if (!request.dumpFolder.empty())
        dumpTensors(request.dumpFolder, graph, *executable);
    if (check.passed)
        result.conditions = sample(*executable, request, send);
    return result;
}

wire::Result measureCopy(Backend &backend, int device, const wire::Request &request,
                         const Send &send)
{
    wire::Result result;
    result.device = backend.describe(device);
    const std::int64_t bytes =
        std::min<std::int64_t>(std::int64_t{4} << 30U, result.device.freeBytes.value_or(0) / 4);
    result.bytesMoved = 2 * bytes;
    result.conditions = sample(*backend.prepareCopy(device, bytes), request, send);
    return result;
}

} // namespace ks
