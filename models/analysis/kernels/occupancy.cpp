#include "models/analysis/kernels/occupancy.h"

#ifdef KERNELSCOPE_HAS_OCCUPANCY

#include <algorithm>
#include <array>
#include <cuda_occupancy.h>

namespace ks {
namespace {

struct Multiprocessor {
    int architecture, threads, sharedKibibytes;
};

// These are from the table of compute capabilities in NVIDIA's programming guide.
constexpr auto multiprocessors = std::to_array<Multiprocessor>({
    {70, 2048, 96},
    {75, 1024, 64},
    {80, 2048, 164},
    {86, 1536, 100},
    {87, 1536, 164},
    {89, 1536, 100},
    {90, 2048, 228},
    {100, 2048, 228},
    {103, 2048, 228},
    {110, 1536, 228},
    {120, 1536, 100},
    {121, 1536, 100},
});

cudaOccDeviceProp propertiesOf(const Multiprocessor &unit)
{
    cudaOccDeviceProp device;
    device.computeMajor = unit.architecture / 10;
    device.computeMinor = unit.architecture % 10;
    device.maxThreadsPerBlock = 1024;
    device.maxThreadsPerMultiprocessor = unit.threads;
    device.regsPerBlock = device.regsPerMultiprocessor = 65536;
    device.warpSize = 32;
    device.numSms = 1;
    device.sharedMemPerBlock = std::size_t{48} * 1024;
    device.sharedMemPerMultiprocessor = std::size_t{1024} * unit.sharedKibibytes;
    device.reservedSharedMemPerBlock = unit.architecture >= 80 ? 1024 : 0;
    device.sharedMemPerBlockOptin =
        device.sharedMemPerMultiprocessor - device.reservedSharedMemPerBlock;
    return device;
}

} // namespace

std::optional<Occupancy> Occupancy::of(const Needs &needs)
{
    const auto *unit = std::ranges::find_if(multiprocessors, [&](const Multiprocessor &each) {
        return needs.architecture == "sm_" + std::to_string(each.architecture);
    });
    if (unit == multiprocessors.end() || needs.block < 1 || needs.block > 1024 ||
        needs.registers < 0 || needs.registers > 256 || needs.sharedBytes < 0 ||
        needs.sharedBytes > 1 << 24)
        return std::nullopt;
    const cudaOccDeviceProp device = propertiesOf(*unit);
    cudaOccFuncAttributes function;
    function.maxThreadsPerBlock = device.maxThreadsPerBlock;
    function.numRegs = needs.registers;
    function.shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN;
    function.maxDynamicSharedSizeBytes = needs.sharedBytes;
    function.numBlockBarriers = needs.barriers;
    cudaOccDeviceState state;
    if (needs.configuredSharedBytes)
        state.carveoutConfig =
            std::clamp(*needs.configuredSharedBytes / 1024 * 100 / unit->sharedKibibytes, 0, 100);
    cudaOccResult result{};
    if (cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &function, &state, needs.block,
                                                needs.sharedBytes) != CUDA_OCC_SUCCESS)
        return std::nullopt;
    // Where several resources tie, the one is named that no tuning of the others would lift.
    const auto has = [&](unsigned factor) { return (result.limitingFactors & factor) != 0; };
    const int warps = (needs.block + 31) / 32;
    return Occupancy{100.0 * result.activeBlocksPerMultiprocessor * warps * 32 / unit->threads,
                     has(OCC_LIMIT_WARPS)           ? "warps"
                     : has(OCC_LIMIT_BLOCKS)        ? "blocks"
                     : has(OCC_LIMIT_REGISTERS)     ? "registers"
                     : has(OCC_LIMIT_SHARED_MEMORY) ? "shared-memory"
                                                    : "blocks",
                     result.blockLimitRegs,
                     result.blockLimitSharedMem,
                     result.blockLimitWarps,
                     result.blockLimitBlocks};
}

} // namespace ks

#else

std::optional<ks::Occupancy> ks::Occupancy::of(const Needs &)
{
    return std::nullopt;
}

#endif
