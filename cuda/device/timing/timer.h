#pragma once

#include "cuda/backend/backend.h"
#include "cuda/device/runtime.h"
#include "cuda/device/timing/activity_trace.h"

#include <array>

namespace ks::device {

/// A stream, and the timing of work on it.
class Timer {
public:
    using Work = std::function<void()>;

    /// Overwrites `flushBytes` before each trial, to empty the cache. Where CUPTI is asked for and
    /// cannot be had, it times with events.
    Timer(int device, std::int64_t flushBytes, wire::Timer kind = wire::Timer::Events,
          Stream stream = createStream());

    cudaStream_t stream() const { return m_stream.get(); }
    std::string gpuAddress() const { return pciAddressOf(m_device); }
    wire::Timer kind() const { return m_kind; }
    /// The notes say where it could not time as it was asked to.
    const std::vector<wire::Notice> &notes() const { return m_notes; }

    /// Times what `enqueue` puts on the stream, as Timeable::run() does. That must be the same work
    /// each time. Where it is several calls, the trial is their mean.
    Trial time(const Work &enqueue, const Work &whileBusy, int calls = 1);
    /// Runs it once, and lets the GPU start only after `enqueue` has returned.
    void holdBack(const Work &enqueue)
    {
        betweenEvents(enqueue, [] {});
    }
    void wait() const;
    /// Finds the kernels that the work launches, as Executable::breakdown() does.
    std::vector<wire::KernelTime> breakdown(const Work &enqueue);

private:
    void flush() const;
    /// Puts the work on the stream, and lets the GPU start on it only when all of it is there.
    void behindGate(const Work &enqueue);
    Trial betweenEvents(const Work &enqueue, const Work &whileBusy);
    Trial inGraph(const Work &enqueue, const Work &whileBusy);
    Trial byActivity(const Work &enqueue, const Work &whileBusy);
    Trial byWallClock(const Work &enqueue, const Work &whileBusy);

    Owned<void *, cudaFreeHost> m_gate;
    Stream m_stream;
    Event m_start;
    Event m_stop;
    std::int64_t m_flushBytes;
    Memory m_flushBuffer;
    int m_device;
    wire::Timer m_kind;
    std::vector<wire::Notice> m_notes;
    std::shared_ptr<ActivityTrace> m_trace;
    std::vector<std::string> m_lastKernels; ///< CUPTI recorded these in the last call.
    /// The graph timer replays so many rounds of flush and work, and as many of the flush alone.
    int m_rounds = 0;
    Replay m_withWork, m_withoutWork;
    std::array<double, 3> m_flushNs{}; ///< The flushes alone took these times, the newest last.
};

} // namespace ks::device
