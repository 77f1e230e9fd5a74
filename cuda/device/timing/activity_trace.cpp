#include "cuda/device/timing/activity_trace.h"

#include "cuda/backend/backend.h"

#include <algorithm>
#include <cupti.h>
#include <mutex>
#include <utility>

namespace ks::device {

static void check(CUptiResult status, const char *call)
{
    if (status != CUPTI_SUCCESS)
        throw RunnerError(wire::Status::RuntimeError, "call-failed", call,
                          concat("CUPTI error ", static_cast<int>(status), "."));
}

namespace {

constexpr std::array tracedKinds = {CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL,
                                    CUPTI_ACTIVITY_KIND_MEMCPY, CUPTI_ACTIVITY_KIND_MEMSET};
constexpr std::size_t bufferWords = 1 << 17;

// CUPTI's callbacks take no argument of ours, and may come on a thread of its own.
std::mutex recordsMutex;
std::vector<Activity> recorded;

void lendBuffer(std::uint8_t **buffer, std::size_t *size, std::size_t *mostRecords)
{
    *buffer = reinterpret_cast<std::uint8_t *>(new std::uint64_t[bufferWords]);
    *size = bufferWords * sizeof(std::uint64_t);
    *mostRecords = 0;
}

/// Later versions of each record only add fields at its end.
template <typename Record> void takeIn(const CUpti_Activity *record)
{
    const auto &own = *reinterpret_cast<const Record *>(record);
    Activity activity{.startNs = own.start, .endNs = own.end};
    if constexpr (std::is_same_v<Record, CUpti_ActivityKernel9>) {
        activity.kernel = own.name ? own.name : "";
        activity.block = own.blockX * own.blockY * own.blockZ;
        activity.dynamicSharedBytes = own.dynamicSharedMemory;
    }
    // Work that has not ended has no times, and some versions of CUPTI lose those of other work.
    const std::scoped_lock lock(recordsMutex);
    if (own.start > 0 && own.end > own.start)
        recorded.push_back(activity);
}

void takeBuffer(CUcontext, std::uint32_t, std::uint8_t *buffer, std::size_t, std::size_t used)
{
    for (CUpti_Activity *record = nullptr;
         cuptiActivityGetNextRecord(buffer, used, &record) == CUPTI_SUCCESS;) {
        if (record->kind == CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL)
            takeIn<CUpti_ActivityKernel9>(record);
        else if (record->kind == CUPTI_ACTIVITY_KIND_MEMCPY)
            takeIn<CUpti_ActivityMemcpy5>(record);
        else if (record->kind == CUPTI_ACTIVITY_KIND_MEMSET)
            takeIn<CUpti_ActivityMemset4>(record);
    }
    delete[] reinterpret_cast<std::uint64_t *>(buffer);
}

void stopTracing()
{
    for (const CUpti_ActivityKind kind : tracedKinds)
        cuptiActivityDisable(kind);
    cuptiActivityFlushAll(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED);
}

} // namespace

ActivityTrace::ActivityTrace()
{
    check(cuptiActivityRegisterCallbacks(lendBuffer, takeBuffer), "cuptiActivityRegisterCallbacks");
    for (const CUpti_ActivityKind kind : tracedKinds) {
        if (const CUptiResult status = cuptiActivityEnable(kind)) {
            stopTracing();
            check(status, "cuptiActivityEnable");
        }
    }
}

ActivityTrace::~ActivityTrace()
{
    stopTracing();
}

std::vector<Activity> ActivityTrace::take()
{
    check(cuptiActivityFlushAll(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED), "cuptiActivityFlushAll");
    const std::scoped_lock lock(recordsMutex);
    std::ranges::stable_sort(recorded, {}, &Activity::startNs);
    return std::exchange(recorded, {});
}

} // namespace ks::device
