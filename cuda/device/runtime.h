#pragma once

// Owning wrappers for the CUDA runtime. Each works on the current device.

#include "cuda/backend/backend.h"

#include <cuda_runtime_api.h>

namespace ks::device {

/// Throws a RunnerError that names `call` unless the status is success.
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
using Replay = Owned<cudaGraphExec_t, cudaGraphExecDestroy>;

/// Gives null for no bytes.
Memory allocate(std::int64_t bytes);
/// A stream that is `blocking` is ordered with work on the default stream.
Stream createStream(bool blocking = false);
Event createEvent();

/// Records what `enqueue` puts on the stream as a CUDA graph, without running it.
Replay capture(cudaStream_t stream, const std::function<void()> &enqueue);

int attribute(cudaDeviceAttr which, int device);
/// Gives a name such as `sm_90`.
std::string currentArchitecture();
/// CUDA and NVML number GPUs differently, and agree on this address. It is empty where it is
/// unknown.
std::string pciAddressOf(int device);

/// Copies to or from the device, and waits for that.
void download(cudaStream_t stream, void *to, const void *from, std::int64_t bytes);
Memory upload(cudaStream_t stream, const std::vector<std::int32_t> &values);

/// A step that is planned and has its memory.
struct Prepared {
    std::function<void()> enqueue;
    bool usesTf32 = false;
    bool fellBack = false;           ///< Its library could not use its first choice.
    std::vector<wire::Notice> notes; ///< They say what the library chose.
    /// Brings a result into the recipe's form, where that is no part of the work to be timed.
    std::function<void()> convert;
};

/// Where a step's tensors are in device memory.
struct StepData {
    StepData(const Step &step, const std::function<char *(int buffer)> &startOf);

    std::vector<void *> inputs, outputs; ///< These point at their views' offsets.
    std::vector<void *> buffers;         ///< The inputs and then the outputs, without the offsets.
};

} // namespace ks::device
