#include "cuda/device/runtime.h"

#include "cuda/recipe/text.h"

namespace ks::device {

void check(cudaError_t status, const std::string &call)
{
    if (status == cudaSuccess)
        return;
    throw RunError(status == cudaErrorMemoryAllocation ? wire::Status::ResourceExceeded
                                                       : wire::Status::RuntimeError,
                   concat(call, " failed: ", cudaGetErrorString(status), " (CUDA error ",
                          static_cast<int>(status), ")."));
}

Memory allocate(std::int64_t bytes)
{
    void *pointer = nullptr;
    check(cudaMalloc(&pointer, bytes), concat("Allocating ", bytes, " bytes of GPU memory"));
    return Memory(pointer);
}

Stream createStream()
{
    cudaStream_t stream = nullptr;
    check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "cudaStreamCreateWithFlags");
    return Stream(stream);
}

Event createEvent()
{
    cudaEvent_t event = nullptr;
    check(cudaEventCreate(&event), "cudaEventCreate");
    return Event(event);
}

std::int64_t freeBytes()
{
    std::size_t free = 0;
    std::size_t total = 0;
    check(cudaMemGetInfo(&free, &total), "cudaMemGetInfo");
    return static_cast<std::int64_t>(free);
}

} // namespace ks::device
