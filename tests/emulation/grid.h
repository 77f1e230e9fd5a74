#pragma once

// Runs a kernel's own source on the CPU, one fiber for each CUDA thread. For tests only: nothing
// that runs here is a timing.

#include <cstdint>
#include <cuda_runtime_api.h>
#include <functional>

namespace ks::emulation {

struct Position {
    uint3 thread;
    uint3 block;
    uint3 blockSize;
    uint3 gridSize;
};
const Position &position();

void syncThreads();
float shuffleXor(float value, int laneMask);

struct Grid {
    std::int64_t blocks = 0;
    int threads = 0;
};

/// Runs the blocks one after another. A barrier that some threads never reach aborts.
void runGrid(const Grid &grid, const std::function<void()> &kernel);

struct Counters {
    std::int64_t launches = 0;
    std::int64_t compilations = 0;
    std::int64_t clockReadings = 0;
    std::int64_t replays = 0;     ///< This counts the launches of CUDA graphs.
    std::int64_t bytesRead = 0;   ///< Our kernels read so much from global memory.
    std::int64_t vectorBytes = 0; ///< The part of that in 16-byte accesses.
    std::int64_t vectorBytesWritten = 0;
};
Counters &counters();

/// Runs only the last `count` blocks of each grid, or all for 0. This reaches the indices past
/// 2^32 without the hours that the blocks before them would take.
void limitToLastBlocks(std::int64_t count);

} // namespace ks::emulation
