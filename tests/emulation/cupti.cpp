// CUPTI's activity records. Each piece of work that a stream runs is one kernel.

#include "tests/emulation/stand_ins.h"

#include <chrono>
#include <cstring>
#include <cupti.h>
#include <utility>
#include <vector>

using namespace ks::emulation;

namespace {

CUpti_BuffersCallbackRequestFunc requestBuffer = nullptr;
CUpti_BuffersCallbackCompleteFunc completeBuffer = nullptr;
bool tracesKernels = false;
std::vector<CUpti_ActivityKernel9> records;
const char *tracedName = nullptr;
int tracedBlock = 0;
int recordCount = 0;

} // namespace

void ks::emulation::nameTraced(const char *name, int block)
{
    tracedBlock = block;
    tracedName = name;
}

void ks::emulation::runTraced(const std::function<void()> &work)
{
    const auto now = [] {
        return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch())
            .count();
    };
    CUpti_ActivityKernel9 record{.kind = CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL};
    record.start = now();
    work();
    record.end = now() + 1;
    record.name = std::exchange(tracedName, nullptr);
    record.blockX = std::exchange(tracedBlock, 0);
    record.blockY = record.blockZ = 1;
    if (!tracesKernels || hasFault("silent-cupti"))
        return;
    // A record is lost as the real CUPTI loses one: it has no times.
    if (const int number = recordCount++;
        hasFault("forgetful-cupti") && (number < 2 || number % 10 == 0))
        record.start = record.end = 0;
    records.push_back(record);
}

CUptiResult cuptiActivityRegisterCallbacks(CUpti_BuffersCallbackRequestFunc funcBufferRequested,
                                           CUpti_BuffersCallbackCompleteFunc funcBufferCompleted)
{
    recordCount = 0;
    requestBuffer = funcBufferRequested;
    completeBuffer = funcBufferCompleted;
    return shouldFail(__func__) ? CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED : CUPTI_SUCCESS;
}

CUptiResult cuptiActivityEnable(CUpti_ActivityKind kind)
{
    tracesKernels |= kind == CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL;
    return shouldFail(__func__) ? CUPTI_ERROR_NOT_COMPATIBLE : CUPTI_SUCCESS;
}

CUptiResult cuptiActivityDisable(CUpti_ActivityKind kind)
{
    tracesKernels &= kind != CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL;
    return CUPTI_SUCCESS;
}

/// A buffer for each record, as nothing promises that they come in one.
CUptiResult cuptiActivityFlushAll(uint32_t)
{
    for (const CUpti_ActivityKernel9 &record : std::exchange(records, {})) {
        std::uint8_t *buffer = nullptr;
        std::size_t size = 0;
        std::size_t most = 0;
        requestBuffer(&buffer, &size, &most);
        if (size < sizeof(record) || reinterpret_cast<std::uintptr_t>(buffer) % 8 != 0)
            return CUPTI_ERROR_INVALID_PARAMETER;
        std::memcpy(buffer, &record, sizeof(record));
        completeBuffer(nullptr, 0, buffer, size, sizeof(record));
    }
    return CUPTI_SUCCESS;
}

CUptiResult cuptiActivityGetNextRecord(uint8_t *buffer, size_t validBufferSizeBytes,
                                       CUpti_Activity **record)
{
    if (*record || validBufferSizeBytes == 0)
        return CUPTI_ERROR_MAX_LIMIT_REACHED;
    *record = reinterpret_cast<CUpti_Activity *>(buffer);
    return CUPTI_SUCCESS;
}
