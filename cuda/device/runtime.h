#pragma once

// Owning wrappers for the CUDA runtime. Each works on the current device.

#include "cuda/harness/backend.h"

#include <cuda_runtime_api.h>

namespace ks::device {

/// Throws a RunError that names `call` unless the status is success.
void check(cudaError_t status, const std::string &call);

/// Owns a handle of a C library. A failure to release it has nobody left to hear of it.
template <auto Release> struct Releaser {
    template <typename Handle> void operator()(Handle *handle) const { Release(handle); }
};
template <typename Handle, auto Release>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Releaser<Release>>;

using Memory = Owned<void *, cudaFree>;
using Stream = Owned<cudaStream_t, cudaStreamDestroy>;
using Event = Owned<cudaEvent_t, cudaEventDestroy>;

Memory allocate(std::int64_t bytes);
Stream createStream();
Event createEvent();

int attribute(cudaDeviceAttr which, int device);

} // namespace ks::device
