#include "models/rerun/engines/native/case_planner.h"

#include "cuda/recipe/graph/slices.h"
#include "models/analysis/floors/datasheets.h"

namespace ks {
namespace {

// Multiply-adds of referenceCost() in a nanosecond, on one core of a server.
constexpr double usualCpuWork = 2;
constexpr double shortestToScaleNs = 1e6;

double callsOf(const wire::Request &request)
{
    return (0.0 + request.warmup + request.trials) * request.callsPerSample;
}

/// Adds up the time of each step at the datasheet's limits.
double floorOf(const wire::Request &request, const Graph &graph, const Program &program,
               const Datasheet &sheet)
{
    double ns = 0;
    for (const Step &step : program.steps) {
        Work work = workOf(graph);
        work.bytes = static_cast<double>(step.bytesMoved);
        work.flops = step.flops;
        if (step.as<op::Matmul>())
            work.precision = std::min(work.precision, Precision::Bf16);
        if (request.tf32 == wire::Tf32::On)
            work.precision = std::max(work.precision, Precision::Tf32);
        ns += Floor::of(work, sheet).value_or(Floor()).ns();
    }
    return ns;
}

} // namespace

std::optional<Duration> estimateDuration(const wire::Request &request, const Graph &graph,
                                         const Program &program, const Graph &reportedGraph,
                                         std::optional<double> reportedNs, const QString &gpu)
{
    const double runs = callsOf(request);
    if (request.device == "cpu")
        return Duration{runs * referenceCost(graph).work / usualCpuWork, Duration::Basis::CpuWork};

    const auto share = [](auto part, auto whole) {
        return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
    };
    const double growth = std::max(share(graph.minimumBytes(), reportedGraph.minimumBytes()),
                                   share(graph.flops(), reportedGraph.flops()));
    // A short time is mostly that of launching, which does not grow with the work.
    const double scaled =
        growth > 2 && reportedNs < shortestToScaleNs ? 0 : reportedNs.value_or(0) * growth;
    const Datasheet *sheet = datasheetFor(gpu);
    const double floor = sheet ? floorOf(request, graph, program, *sheet) : 0;
    if (floor > scaled)
        return Duration{runs * floor, Duration::Basis::Datasheet};
    return scaled > 0 ? std::optional(Duration{runs * scaled, Duration::Basis::Report})
                      : std::nullopt;
}

Duration durationWithOwnAttention(const wire::Request &request, const Program &program,
                                  const QString &gpu)
{
    // These come from reading the kernel, and were not measured. For each pair of a query and a key
    // a warp issues some 250 instructions, each in the place of 64 FLOPs of the fp32 peak. Each of
    // a block's 8 warps waits for its keys one after another, for about a microsecond.
    constexpr double flopsForPair = 250 * 64, nsForKey = 1000.0 / 8;
    constexpr double usualPeak = 50e12; // About an H100's.
    const Datasheet *sheet = datasheetFor(gpu);
    const double peak =
        sheet && sheet->peak(Precision::Fp32) > 0 ? sheet->peak(Precision::Fp32) : usualPeak;
    double ns = 0;
    for (const Step &step : program.steps) {
        const auto *attention = step.as<op::SequenceAttention>();
        if (!attention)
            continue;
        const double pairs =
            step.flops / 2 / static_cast<double>(attention->keyWidth + attention->valueWidth);
        const auto longest =
            std::ranges::max(attention->sequences, {}, &op::SequenceAttention::Sequence::keys);
        ns += std::max(1e9 * pairs * flopsForPair / peak,
                       nsForKey * static_cast<double>(longest.keys));
    }
    return {callsOf(request) * ns, Duration::Basis::OwnAttention};
}

} // namespace ks
