#include "cuda/device/timing/timer.h"

#include "cuda/kernels/kernels.h"
#include "cuda/system/demangle.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace ks::device {
namespace {

// One sample of the graph timer takes about so long, which hides the events and the launch.
constexpr double graphNs = 5e6;
constexpr double mostRounds = 100;
// A timer gives up after so many attempts in a row that gave no sample.
constexpr int mostAttempts = 6;

/// Gives how long it took.
double timeOf(const Timer::Work &work)
{
    const double start = nowNs();
    work();
    return nowNs() - start;
}

/// CUPTI has one trace at a time, and two timers may take turns.
std::shared_ptr<ActivityTrace> sharedTrace()
{
    static std::weak_ptr<ActivityTrace> living;
    std::shared_ptr<ActivityTrace> trace = living.lock();
    if (!trace)
        living = trace = std::make_shared<ActivityTrace>();
    return trace;
}

} // namespace

Timer::Timer(int device, std::int64_t flushBytes, wire::Timer kind, Stream stream)
    : m_stream(std::move(stream)), m_start(createEvent()), m_stop(createEvent()),
      m_flushBytes(flushBytes), m_flushBuffer(allocate(flushBytes)), m_device(device), m_kind(kind)
{
    void *gate = nullptr;
    check(cudaHostAlloc(&gate, 2 * sizeof(int), cudaHostAllocMapped), "cudaHostAlloc");
    m_gate.reset(gate);
    static_cast<int *>(gate)[1] = 0;
    if (kind != wire::Timer::Cupti)
        return;
    try {
        m_trace = sharedTrace();
    } catch (const RunnerError &error) {
        m_notes = {error.failure().notice, wire::notice("timed-with-events")};
        m_kind = wire::Timer::Events;
    }
}

void Timer::flush() const
{
    if (m_flushBuffer)
        check(cudaMemsetAsync(m_flushBuffer.get(), 42, m_flushBytes, stream()), "Flushing L2");
}

void Timer::wait() const
{
    check(cudaStreamSynchronize(stream()), "Running the workload");
}

Trial Timer::time(const Work &enqueue, const Work &whileBusy, int calls)
{
    wait();
    const auto *const gate = static_cast<volatile int *>(m_gate.get());
    Trial trial;
    switch (m_kind) {
    case wire::Timer::Events: {
        const double flushing = timeOf([this] { flush(); });
        trial = betweenEvents(enqueue, whileBusy);
        trial.hostNs += flushing;
        break;
    }
    case wire::Timer::Graph: trial = inGraph(enqueue, whileBusy); break;
    case wire::Timer::Cupti: trial = byActivity(enqueue, whileBusy); break;
    case wire::Timer::Wall: trial = byWallClock(enqueue, whileBusy); break;
    }
    if (const wire::Notice blocked = wire::notice("launches-block");
        gate[1] != 0 && std::ranges::count(m_notes, blocked) == 0)
        m_notes.push_back(blocked);
    return {trial.ns / calls, trial.hostNs / calls, trial.asideNs / calls, m_flushBytes};
}

std::vector<wire::KernelTime> Timer::breakdown(const Work &enqueue)
{
    constexpr int calls = 5;
    const std::shared_ptr<ActivityTrace> trace = sharedTrace();
    std::vector<wire::KernelTime> kernels;
    for (int call = 0; call < calls; ++call) {
        flush();
        wait();
        trace->take();
        enqueue();
        wait();
        for (const auto &[name, startNs, endNs, block, dynamicSharedBytes] : trace->take()) {
            if (name.empty())
                continue;
            const auto ns = static_cast<double>(endNs - startNs);
            auto known = std::ranges::find(kernels, name, &wire::KernelTime::name);
            if (known == kernels.end())
                known = kernels.insert(known, {name, 0, 0, block, dynamicSharedBytes});
            if (block == 0 || known->block != block ||
                known->dynamicSharedBytes != dynamicSharedBytes)
                known->block = known->dynamicSharedBytes = std::nullopt;
            known->meanNs += (ns - known->meanNs) / ++known->launches;
        }
    }
    if (kernels.empty())
        throw RunnerError(wire::Status::Unavailable, "no-activity");
    for (wire::KernelTime &kernel : kernels) {
        kernel.name = system::demangled(kernel.name);
        kernel.launches /= calls;
    }
    return kernels;
}

void Timer::behindGate(const Work &enqueue)
{
    auto *const gate = static_cast<volatile int *>(m_gate.get());
    // Where launches block, as under a profiler, the gate would hold up every trial to its limit.
    // It is then open from the start.
    gate[0] = gate[1];
    kernels::waitAtGate(stream(), gate);
    check(cudaGetLastError(), "Holding the stream");
    enqueue();
    gate[0] = 1;
}

Trial Timer::betweenEvents(const Work &enqueue, const Work &whileBusy)
{
    const double hostStart = nowNs();
    behindGate([&] {
        check(cudaEventRecord(m_start.get(), stream()), "cudaEventRecord");
        enqueue();
        check(cudaEventRecord(m_stop.get(), stream()), "cudaEventRecord");
    });
    // Both events are queued, so nothing that the host does now can change the time.
    const double asideNs = timeOf(whileBusy);
    check(cudaEventSynchronize(m_stop.get()), "Running the workload");
    Trial trial{.hostNs = nowNs() - hostStart, .asideNs = asideNs};
    float milliseconds = 0;
    check(cudaEventElapsedTime(&milliseconds, m_start.get(), m_stop.get()), "cudaEventElapsedTime");
    trial.ns = 1e6 * milliseconds;
    return trial;
}

Trial Timer::inGraph(const Work &enqueue, const Work &whileBusy)
{
    const auto repeated = [&](const Work &work) {
        return capture(stream(), [&] {
            for (int round = 0; round < m_rounds; ++round) {
                flush();
                work();
            }
        });
    };
    const auto replay = [&](const Replay &graph, const Work &meanwhile) {
        return betweenEvents(
            [&] { check(cudaGraphLaunch(graph.get(), stream()), "cudaGraphLaunch"); }, meanwhile);
    };
    // The median of the latest three counts, so that one stalled flush makes no sample fast.
    const auto timeFlushes = [&] {
        m_flushNs = {m_flushNs[1], m_flushNs[2],
                     m_withoutWork ? replay(m_withoutWork, [] {}).ns : 0};
        std::array sorted = m_flushNs;
        std::ranges::sort(sorted);
        return sorted[1];
    };
    if (!m_withWork) {
        const double once = betweenEvents(
                                [&] {
                                    flush();
                                    enqueue();
                                },
                                [] {})
                                .ns;
        m_rounds = static_cast<int>(std::clamp(graphNs / std::max(once, 1.0), 1.0, mostRounds));
        m_withWork = repeated(enqueue);
        m_withoutWork = m_flushBuffer ? repeated([] {}) : nullptr;
        // The first launch of a graph also uploads it.
        for (const Replay *graph : {&m_withWork, &m_withoutWork}) {
            if (*graph)
                replay(*graph, [] {});
        }
        timeFlushes();
        timeFlushes();
    }
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        const double flushes = timeFlushes();
        if (const Trial all = replay(m_withWork, whileBusy); all.ns > flushes)
            return {(all.ns - flushes) / m_rounds, all.hostNs / m_rounds, all.asideNs / m_rounds};
    }
    throw RunnerError(wire::Status::Unavailable, "lost-in-flushes");
}

/// CUPTI can lose records, above all its first ones. So a call counts only if it shows the kernels
/// that the call before it showed, and the first call never does.
Trial Timer::byActivity(const Work &enqueue, const Work &whileBusy)
{
    bool sawWork = false;
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        m_trace->take();
        Trial trial;
        trial.hostNs = timeOf([&] {
            flush();
            behindGate(enqueue);
            trial.asideNs = timeOf(whileBusy);
            wait();
        });
        const std::vector<Activity> all = m_trace->take();
        const auto gate = std::ranges::find_if(all, [](const Activity &each) {
            return each.kernel.find(kernels::gateName) != std::string::npos;
        });
        std::vector<std::string> names;
        for (const Activity &each : std::span(gate == all.end() ? gate : gate + 1, all.end())) {
            names.push_back(each.kernel);
            trial.ns = std::max(trial.ns, static_cast<double>(each.endNs - gate[1].startNs));
        }
        // Kernels on several streams may start in any order.
        std::ranges::sort(names);
        sawWork |= !names.empty();
        if (names == std::exchange(m_lastKernels, names) && !names.empty())
            return trial;
    }
    throw sawWork ? RunnerError(wire::Status::Unavailable, "lost-records")
                  : RunnerError(wire::Status::Unavailable, "no-activity");
}

Trial Timer::byWallClock(const Work &enqueue, const Work &whileBusy)
{
    // The host must not ask the driver within the span, so it asks during one more run before it.
    enqueue();
    whileBusy();
    flush();
    wait();
    const double ns = timeOf([&] {
        enqueue();
        wait();
    });
    return {ns, ns};
}

} // namespace ks::device
