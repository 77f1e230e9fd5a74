#include "cuda/device/runtime.h"

#include "cuda/recipe/text.h"

namespace ks::device {

void check(cudaError_t status, const std::string &call)
{
    if (status == cudaSuccess)
        return;
    if (status == cudaErrorNoKernelImageForDevice || status == cudaErrorUnsupportedPtxVersion) {
        throw RunnerError(
            {wire::Status::Unavailable, wire::notice("no-kernels"), wire::Blame::Machine});
    }
    throw RunnerError(
        status == cudaErrorMemoryAllocation ? wire::Status::ResourceExceeded
                                            : wire::Status::RuntimeError,
        "call-failed", call,
        concat(cudaGetErrorString(status), " (CUDA error ", static_cast<int>(status), ")."));
}

Memory allocate(std::int64_t bytes)
{
    if (bytes == 0)
        return nullptr;
    void *pointer = nullptr;
    check(cudaMalloc(&pointer, bytes), concat("Allocating ", bytes, " bytes of GPU memory"));
    return Memory(pointer);
}

Stream createStream(bool blocking)
{
    cudaStream_t stream = nullptr;
    check(cudaStreamCreateWithFlags(&stream, blocking ? cudaStreamDefault : cudaStreamNonBlocking),
          "cudaStreamCreateWithFlags");
    return Stream(stream);
}

Event createEvent()
{
    cudaEvent_t event = nullptr;
    check(cudaEventCreate(&event), "cudaEventCreate");
    return Event(event);
}

Replay capture(cudaStream_t stream, const std::function<void()> &enqueue)
{
    check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal),
          "cudaStreamBeginCapture");
    std::exception_ptr failure;
    try {
        enqueue();
    } catch (...) {
        // The stream is of no use until its capture has ended.
        failure = std::current_exception();
    }
    cudaGraph_t graph = nullptr;
    const cudaError_t ended = cudaStreamEndCapture(stream, &graph);
    const Owned<cudaGraph_t, cudaGraphDestroy> owner(graph);
    if (failure)
        std::rethrow_exception(failure);
    check(ended, "cudaStreamEndCapture");
    cudaGraphExec_t replay = nullptr;
    check(cudaGraphInstantiateWithFlags(&replay, graph, 0), "cudaGraphInstantiate");
    return Replay(replay);
}

StepData::StepData(const Step &step, const std::function<char *(int)> &startOf)
{
    const auto add = [&](const std::vector<StepTensor> &tensors, std::vector<void *> &pointers) {
        for (const StepTensor &tensor : tensors) {
            char *start = startOf(tensor.view.buffer);
            buffers.push_back(start);
            pointers.push_back(start + bytesOf(tensor.view.type, tensor.view.offset));
        }
    };
    add(step.inputs, inputs);
    add(step.outputs, outputs);
}

std::string pciAddressOf(int device)
{
    std::array<char, 32> address{};
    const bool known = cudaDeviceGetPCIBusId(address.data(), address.size(), device) == cudaSuccess;
    return known ? address.data() : "";
}

int attribute(cudaDeviceAttr which, int device)
{
    int value = 0;
    check(cudaDeviceGetAttribute(&value, which, device), "cudaDeviceGetAttribute");
    return value;
}

std::string currentArchitecture()
{
    int device = 0;
    check(cudaGetDevice(&device), "cudaGetDevice");
    return concat("sm_", attribute(cudaDevAttrComputeCapabilityMajor, device),
                  attribute(cudaDevAttrComputeCapabilityMinor, device));
}

void download(cudaStream_t stream, void *to, const void *from, std::int64_t bytes)
{
    check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDeviceToHost, stream), "cudaMemcpyAsync");
    check(cudaStreamSynchronize(stream), "Reading from the GPU");
}

Memory upload(cudaStream_t stream, const std::vector<std::int32_t> &values)
{
    const std::int64_t bytes = bytesOf(DataType::Int32, std::ssize(values));
    Memory memory = allocate(bytes);
    check(cudaMemcpyAsync(memory.get(), values.data(), bytes, cudaMemcpyHostToDevice, stream),
          "cudaMemcpyAsync");
    check(cudaStreamSynchronize(stream), "Writing to the GPU");
    return memory;
}

} // namespace ks::device
