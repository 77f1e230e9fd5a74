#include "tests/emulation/grid.h"
#include "tests/emulation/stand_ins.h"

#include <algorithm>
#include <bit>
#include <chrono>
#include <csignal>
#include <cstring>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <thread>
#include <unistd.h>
#include <utility>
#include <vector>

using namespace ks::emulation;
using Clock = std::chrono::steady_clock;

// NOLINTBEGIN(readability-identifier-naming): these complete the types behind CUDA's handles.
struct CUgraph_st {
    std::vector<std::function<void()>> work;
};
struct CUgraphExec_st : CUgraph_st {};
struct CUstream_st {
    std::vector<std::function<void()>> queue;
    std::unique_ptr<CUgraph_st> capture;
    bool isBlocking = false;
};
struct CUevent_st {
    cudaStream_t stream = nullptr;
    std::optional<Clock::time_point> reached;
};
// NOLINTEND(readability-identifier-naming)

namespace {

std::map<const char *, std::int64_t> allocations;
std::set<cudaStream_t> streams;

cudaError_t lastError = cudaSuccess;

std::int64_t totalBytes()
{
    if (const char *chosen = std::getenv("STAND_IN_MEMORY"))
        return std::stoll(chosen);
    return hasFault("small-memory") ? std::int64_t{1} << 20U : std::int64_t{1} << 29U;
}

int computeMajor()
{
    if (const char *chosen = std::getenv("STAND_IN_ARCHITECTURE"))
        return std::stoi(chosen) / 10;
    return hasFault("turing") ? 7 : 8;
}

void drain(cudaStream_t stream)
{
    for (const std::function<void()> &work : std::exchange(stream->queue, {}))
        runTraced(work);
}

cudaError_t runtimeFault(std::string_view function)
{
    return shouldFail(function) ? cudaErrorUnknown : cudaSuccess;
}

} // namespace

namespace ks::emulation {

void enqueue(cudaStream_t stream, std::function<void()> work)
{
    // Work on the default stream is ordered only with a blocking stream, and otherwise simply lost.
    if (const auto blocking = std::ranges::find_if(streams, &CUstream_st::isBlocking);
        !stream && blocking != streams.end())
        stream = *blocking;
    if (streams.contains(stream))
        (stream->capture ? stream->capture->work : stream->queue).push_back(std::move(work));
}

std::uint64_t &poolThreshold()
{
    static std::uint64_t bytes = 0;
    return bytes;
}

int architecture()
{
    return 10 * computeMajor();
}

void drainAll()
{
    for (cudaStream_t stream : streams)
        drain(stream);
}

bool isBusy()
{
    return std::ranges::any_of(streams, [](cudaStream_t stream) { return !stream->queue.empty(); });
}

void emulateLaunch(const Grid &grid, cudaStream_t stream, std::function<void()> kernel,
                   const char *name)
{
    if (shouldFail("cudaLaunchKernel"))
        lastError = cudaErrorLaunchOutOfResources;
    else
        enqueue(stream, [=, kernel = std::move(kernel)] {
            nameTraced(name, grid.threads);
            runGrid(grid, kernel);
        });
}

bool isDeviceRange(const void *start, std::int64_t bytes)
{
    const auto *first = static_cast<const char *>(start);
    auto found = allocations.upper_bound(first);
    if (found == allocations.begin())
        return false;
    --found;
    return first - found->first + bytes <= found->second;
}

std::int64_t allocatedBytes()
{
    std::int64_t total = 0;
    for (const auto &[start, bytes] : allocations)
        total += bytes;
    return total;
}

std::int64_t &peakAllocatedBytes()
{
    static std::int64_t peak = 0;
    return peak;
}

std::int64_t &largestMemset()
{
    static std::int64_t largest = 0;
    return largest;
}

float toTf32(float value)
{
    return std::bit_cast<float>((std::bit_cast<std::uint32_t>(value) + 0x1000U) & ~0x1fffU);
}

} // namespace ks::emulation

const char *cudaGetErrorString(cudaError_t error)
{
    return error == cudaErrorMemoryAllocation ? "out of memory" : "an error of the stand-in";
}

cudaError_t cudaGetLastError()
{
    return std::exchange(lastError, cudaSuccess);
}

cudaError_t cudaGetDeviceCount(int *count)
{
    *count = 1;
    return hasFault("no-driver") ? cudaErrorInsufficientDriver : runtimeFault(__func__);
}

cudaError_t cudaDriverGetVersion(int *driverVersion)
{
    *driverVersion = hasFault("no-driver") ? 0 : CUDART_VERSION;
    return cudaSuccess;
}

cudaError_t cudaRuntimeGetVersion(int *runtimeVersion)
{
    *runtimeVersion = CUDART_VERSION;
    return runtimeFault(__func__);
}

cudaError_t cudaSetDevice(int device)
{
    return device == 0 ? runtimeFault(__func__) : cudaErrorInvalidDevice;
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp *prop, int device)
{
    *prop = {};
    std::string_view("Emulated stand-in (no GPU)").copy(prop->name, sizeof(prop->name) - 1);
    prop->totalGlobalMem = totalBytes();
    prop->major = computeMajor();
    prop->l2CacheSize = 4096;
    return device == 0 ? runtimeFault(__func__) : cudaErrorInvalidDevice;
}

cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr attr, int)
{
    *value = attr == cudaDevAttrComputeCapabilityMajor ? computeMajor() : 0;
    const bool isKnown = *value > 0 || attr == cudaDevAttrComputeCapabilityMinor;
    return isKnown ? runtimeFault(__func__) : cudaErrorInvalidValue;
}

cudaError_t cudaDeviceGetPCIBusId(char *pciBusId, int len, int)
{
    pciBusId[std::string_view("0000:17:00.0").copy(pciBusId, len - 1)] = '\0';
    return cudaSuccess;
}

cudaError_t cudaMemGetInfo(std::size_t *free, std::size_t *total)
{
    *total = totalBytes();
    *free = totalBytes() - allocatedBytes();
    return runtimeFault(__func__);
}

cudaError_t cudaMalloc(void **devPtr, std::size_t size)
{
    if (std::ranges::any_of(streams,
                            [](cudaStream_t stream) { return stream->capture != nullptr; }))
        return cudaErrorStreamCaptureUnsupported;
    const auto bytes = static_cast<std::int64_t>(size);
    if (shouldFail(__func__) || allocatedBytes() + bytes > totalBytes() ||
        posix_memalign(devPtr, 256, size) != 0) {
        return lastError = cudaErrorMemoryAllocation;
    }
    std::memset(*devPtr, 0x7f, size); // Huge floats: device memory does not start as zeros.
    allocations[static_cast<const char *>(*devPtr)] = bytes;
    peakAllocatedBytes() = std::max(peakAllocatedBytes(), allocatedBytes());
    return cudaSuccess;
}

cudaError_t cudaFree(void *devPtr)
{
    drainAll();
    if (allocations.erase(static_cast<const char *>(devPtr)) == 0)
        return cudaErrorInvalidValue;
    std::free(devPtr);
    return cudaSuccess;
}

cudaError_t cudaMallocAsync(void **devPtr, std::size_t size, cudaStream_t)
{
    return cudaMalloc(devPtr, size);
}

cudaError_t cudaFreeAsync(void *devPtr, cudaStream_t hStream)
{
    enqueue(hStream, [devPtr] {
        allocations.erase(static_cast<const char *>(devPtr));
        std::free(devPtr);
    });
    return cudaSuccess;
}

cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *memPool, int)
{
    *memPool = nullptr;
    return cudaSuccess;
}

cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t, cudaMemPoolAttr attr, void *value)
{
    if (attr == cudaMemPoolAttrReleaseThreshold)
        poolThreshold() = *static_cast<const std::uint64_t *>(value);
    return runtimeFault(__func__);
}

cudaError_t cudaHostAlloc(void **pHost, std::size_t size, unsigned flags)
{
    if (shouldFail(__func__) || flags != cudaHostAllocMapped)
        return cudaErrorUnknown;
    *pHost = std::malloc(size);
    return cudaSuccess;
}

cudaError_t cudaFreeHost(void *ptr)
{
    drainAll();
    std::free(ptr);
    return cudaSuccess;
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t *pStream, unsigned int flags)
{
    if (shouldFail(__func__))
        return cudaErrorUnknown;
    *pStream = *streams.insert(new CUstream_st{.isBlocking = flags == cudaStreamDefault}).first;
    return cudaSuccess;
}

cudaError_t cudaStreamDestroy(cudaStream_t stream)
{
    drain(stream);
    streams.erase(stream);
    delete stream;
    return cudaSuccess;
}

cudaError_t cudaGetDevice(int *device)
{
    *device = 0;
    return runtimeFault(__func__);
}

cudaError_t cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode)
{
    if (shouldFail(__func__) || stream->capture)
        return cudaErrorIllegalState;
    stream->capture = std::make_unique<CUgraph_st>();
    return cudaSuccess;
}

cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t *pGraph)
{
    *pGraph = stream->capture.release();
    return *pGraph ? runtimeFault(__func__) : cudaErrorIllegalState;
}

cudaError_t cudaGraphDestroy(cudaGraph_t graph)
{
    delete graph;
    return cudaSuccess;
}

cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t *pGraphExec, cudaGraph_t graph,
                                          unsigned long long)
{
    if (shouldFail(__func__))
        return cudaErrorUnknown;
    *pGraphExec = new CUgraphExec_st{*graph};
    return cudaSuccess;
}

cudaError_t cudaGraphExecDestroy(cudaGraphExec_t graphExec)
{
    delete graphExec;
    return cudaSuccess;
}

cudaError_t cudaGraphLaunch(cudaGraphExec_t graphExec, cudaStream_t stream)
{
    // A graph cannot be launched into a capture.
    if (stream->capture)
        return cudaErrorStreamCaptureUnsupported;
    if (++counters().replays % 2 == 1 && hasFault("stalling-graphs"))
        enqueue(stream, [] { std::this_thread::sleep_for(std::chrono::milliseconds(300)); });
    for (const std::function<void()> &work : graphExec->work)
        enqueue(stream, work);
    return runtimeFault(__func__);
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream)
{
    if (stream->capture)
        return cudaErrorStreamCaptureUnsupported;
    drain(stream);
    return runtimeFault(__func__);
}

cudaError_t cudaMemsetAsync(void *devPtr, int value, std::size_t count, cudaStream_t stream)
{
    if (shouldFail(__func__) || !isDeviceRange(devPtr, static_cast<std::int64_t>(count)))
        return cudaErrorInvalidValue;
    largestMemset() = std::max(largestMemset(), static_cast<std::int64_t>(count));
    enqueue(stream, [=] { std::memset(devPtr, value, count); });
    return cudaSuccess;
}

cudaError_t cudaMemcpyAsync(void *dst, const void *src, std::size_t count, cudaMemcpyKind kind,
                            cudaStream_t stream)
{
    const auto bytes = static_cast<std::int64_t>(count);
    if (shouldFail(__func__) || isDeviceRange(src, bytes) != (kind != cudaMemcpyHostToDevice) ||
        isDeviceRange(dst, bytes) != (kind != cudaMemcpyDeviceToHost)) {
        return cudaErrorInvalidValue;
    }
    enqueue(stream, [=] { std::memcpy(dst, src, count); });
    return cudaSuccess;
}

cudaError_t cudaEventCreate(cudaEvent_t *event)
{
    if (shouldFail(__func__))
        return cudaErrorUnknown;
    *event = new CUevent_st;
    return cudaSuccess;
}

cudaError_t cudaEventDestroy(cudaEvent_t event)
{
    if (streams.contains(event->stream))
        drain(event->stream);
    delete event;
    return cudaSuccess;
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream)
{
    *event = {stream, std::nullopt};
    enqueue(stream, [event] { event->reached = Clock::now(); });
    return runtimeFault(__func__);
}

cudaError_t cudaEventSynchronize(cudaEvent_t event)
{
    if (hasFault("crash"))
        raise(SIGABRT);
    while (hasFault("hang"))
        pause();
    if (hasFault("slow"))
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    drain(event->stream);
    return shouldFail(__func__) ? cudaErrorIllegalAddress : cudaSuccess;
}

cudaError_t cudaEventElapsedTime(float *ms, cudaEvent_t start, cudaEvent_t end)
{
    if (!start->reached || !end->reached)
        return cudaErrorNotReady;
    *ms = std::chrono::duration<float, std::milli>(*end->reached - *start->reached).count();
    *ms += hasFault("wrong-clock") ? 1e6F : 0;
    return runtimeFault(__func__);
}

extern "C" cudaError_t cudaProfilerStart()
{
    return runtimeFault(__func__);
}

extern "C" cudaError_t cudaProfilerStop()
{
    return runtimeFault(__func__);
}
