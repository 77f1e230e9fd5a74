#include "cuda/harness/calibration.h"

#include "cuda/recipe/graph/build.h"

#include <algorithm>

namespace ks {
namespace {

// Work of this length hides its launch, and such a copy outgrows any GPU's cache.
constexpr double longEnoughNs = 2e6;
constexpr std::int64_t largestSide = 16384;

constexpr const char *productRecipe = R"(kernelscope-recipe 1
recipe calibration
types fp32 fp16 bf16
sizes n=32
input a [n, n] uniform(-1, 1)
input b [n, n] uniform(-1, 1)
output matmul(a, transpose(b, 0, 1))
)";

double bestNs(Timeable &work)
{
    double best = infinity;
    for (int trial = 0; trial < 6; ++trial)
        best = std::min(best, work.run([] {}).ns);
    return std::max(best, 1.0);
}

double copyRate(const CalibrationWork &work, std::int64_t room)
{
    for (std::int64_t bytes = 1 << 16;; bytes *= 2) {
        const double ns = bestNs(*work.copy(bytes));
        if (ns >= longEnoughNs || 4 * bytes > room)
            return 2e9 * static_cast<double>(bytes) / ns;
    }
}

double productRate(const CalibrationWork &work, std::int64_t room)
{
    for (std::int64_t side = 32;; side *= 2) {
        const double ns = bestNs(*work.product(side));
        const std::int64_t nextBytes = 3 * (2 * side) * (2 * side) * bytesOf(DataType::Fp32);
        if (ns >= longEnoughNs || side >= largestSide || nextBytes > room)
            return 2e9 * std::pow(side, 3) / ns;
    }
}

} // namespace

CalibrationWork CalibrationWork::of(Backend &backend, int device, const std::string &arithmetic)
{
    // The graph must outlive the executable that is made from it.
    const auto graph = std::make_shared<Graph>();
    return {
        [&backend, device] { return backend.describe(device).freeBytes.value_or(0); },
        [&backend, device](std::int64_t bytes) { return backend.prepareCopy(device, bytes, {}); },
        [&backend, device, arithmetic, graph](std::int64_t side) {
            const Recipe recipe = parseRecipes(productRecipe, "calibration").front();
            *graph = buildGraph(recipe.specialised(dataTypeNamed(arithmetic), {}), {{"n", side}});
            const wire::Tf32 tf32 = arithmetic == "tf32" ? wire::Tf32::On : wire::Tf32::Off;
            return backend.prepare(device, *graph, {.tf32 = tf32});
        }};
}

void calibrate(wire::Result &result, const wire::Request &request, const CalibrationWork &work,
               Reporter &reporter)
{
    if (request.calibrate.empty() || result.device.isCpu() ||
        (result.check && !result.check->passed))
        return;
    reporter.enter(wire::Stage::Calibrating);
    try {
        const std::int64_t room = work.freeBytes() / 4 * 3;
        result.conditions.insert(
            {{wire::copyRateKey, copyRate(work, room)},
             {wire::productRateKey(request.calibrate), productRate(work, room)}});
    } catch (const RunnerError &error) {
        reporter.warn(wire::notice("calibration-failed", error.what()));
    }
}

} // namespace ks
