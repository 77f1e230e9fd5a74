#include "cuda/device/runtime.h"

#include "cuda/recipe/text.h"

namespace ks::device {

void check(cudaError_t status, const std::string &call)
{
    if (status == cudaSuccess)
        return;
    if (status == cudaErrorNoKernelImageForDevice || status == cudaErrorUnsupportedPtxVersion) {
        throw RunError(wire::Status::Unavailable,
                       "This build has no kernels that the GPU and its driver can run. Build again "
                       "with CMAKE_CUDA_ARCHITECTURES set to the GPU's, or update the driver.");
    }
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

int attribute(cudaDeviceAttr which, int device)
{
    int value = 0;
    check(cudaDeviceGetAttribute(&value, which, device), "cudaDeviceGetAttribute");
    return value;
}

} // namespace ks::device
