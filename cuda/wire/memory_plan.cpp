#include "cuda/wire/memory_plan.h"

#include <sstream>

namespace ks {
namespace {

constexpr std::int64_t mebibyte = 1 << 20;

/// Kernels are loaded into the GPU's memory at their first launch, a library's handle takes some,
/// and the driver rounds large allocations up to 2 MiB. No call tells these sums beforehand.
std::int64_t reserveFor(const Program &program, const wire::Device &device)
{
    const bool callsLibrary = program.has<op::Matmul>() || program.has<op::ScaledMatmul>() ||
                              program.has<op::Convolution>() ||
                              program.has<op::SequenceAttention>();
    const std::int64_t forCode = (callsLibrary ? 768 : 128) * mebibyte;
    const std::int64_t rounded =
        std::ranges::count_if(program.allocations, [](auto bytes) { return bytes > mebibyte; });
    return std::min(forCode, device.totalBytes / 16) + rounded * 2 * mebibyte;
}

} // namespace

ProductWorkspaces ProductWorkspaces::of(const std::string &pytorch, const std::string &architecture)
{
    std::pair<int, int> version;
    char dot = 0;
    const bool isStated =
        static_cast<bool>(std::istringstream(pytorch) >> version.first >> dot >> version.second);
    // From 2.12 on, cuBLASLt gets all of cuBLAS's workspace, and Blackwell as much as Hopper.
    const bool isRecent = !isStated || version >= std::pair(2, 12);
    const bool isBlackwell = architecture.starts_with("sm_10") || architecture.starts_with("sm_12");
    const std::int64_t blas = architecture.starts_with("sm_9") || (isRecent && isBlackwell)
                                  ? 32 * mebibyte
                                  : 8 * mebibyte + mebibyte / 8;
    return {blas, isRecent ? blas : mebibyte};
}

std::int64_t ProductWorkspaces::bytesFor(const Program &program) const
{
    std::int64_t bytes = 0;
    for (const Step &step : program.steps) {
        if (step.isProduct())
            bytes = std::max(bytes, step.callsBlasLt() ? blasLt : blas);
    }
    return bytes;
}

std::int64_t flushBytesFor(const wire::Request &request, const wire::Device &device)
{
    if (request.cache == wire::Cache::Warm)
        return 0;
    // The flush is at least twice its size, as the cache does not evict strictly in order.
    return std::max({request.flushBytes, 2 * device.l2Bytes,
                     request.command == wire::Command::Replay ? request.queuedBytes : 0});
}

wire::Memory planMemory(const Program &program, const wire::Request &request,
                        const std::optional<wire::Device> &device)
{
    const int calls = request.callsPerSample;
    wire::Memory memory{.tensorBytes = program.peakBytes() + (calls - 1) * program.bytesOfOneCall(),
                        .flushBytes = flushBytesFor(request, device.value_or(wire::Device()))};
    if (request.kernel) {
        // A candidate has inputs, outputs and a flush of its own. What it allocates itself is
        // unknown.
        for (const Program::Buffer &buffer : program.buffers)
            memory.tensorBytes += buffer.fill ? calls * buffer.bytes() : 0;
        for (const View &output : program.outputs)
            memory.tensorBytes += calls * output.bytes();
        memory.tensorBytes += memory.flushBytes;
    }
    for (const Step &step : program.steps) {
        if (step.as<op::Convolution>() || step.isAttentionForCudnn())
            memory.convolutionBytes.reset();
        else if (step.as<op::SequenceAttention>())
            memory.ownAttention = true;
    }
    if (device) {
        memory.productBytes =
            ProductWorkspaces::of(request.pytorch, device->architecture).bytesFor(program);
        memory.reserveBytes = reserveFor(program, *device);
    } else if (std::ranges::any_of(program.steps, &Step::isProduct)) {
        memory.productBytes.reset();
    }
    return memory;
}

} // namespace ks
