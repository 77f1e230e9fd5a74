#pragma once

// Stand-ins for the CUDA runtime, cuBLAS, cuDNN, CUB, CUPTI, NVRTC and NVML, written from NVIDIA's
// documentation and compiled against NVIDIA's headers. They never ship, and nothing they produce is
// a timing.
//
// The environment variable STAND_IN_FAULT makes them misbehave:
//   a function's name   that function fails
//   a number            the call with that number, counted from 1, fails
//   no-driver, small-memory, throttle, wrong-clock, slow, crash, hang, silent-cupti, old-cudnn
//   stalling-graphs     every other launch of a graph, from the first counted one, takes 0.3 s more
//   forgetful-cupti     CUPTI loses its first records, and one in every ten after them
//   cudnn-9.10.2        cuDNN has that version, which is the one after old-cudnn
//   no-fusion           cuDNN has engines for lone convolutions only
//   no-scaled-product   cuBLASLt has no algorithm with block scales
// STAND_IN_MEMORY gives the GPU so many bytes. STAND_IN_ARCHITECTURE, such as 90, makes it
// another GPU than an Ampere.

#include "tests/emulation/grid.h"

#include <cstdint>
#include <cuda_runtime_api.h>
#include <functional>
#include <string_view>

namespace ks::emulation {

bool hasFault(std::string_view name);
/// Counts a call, and tells whether it is to fail.
bool shouldFail(std::string_view function);
/// The number of calls so far. Assign to it to count anew.
int &callCount();
/// The function that failed last on purpose.
std::string_view lastFailedCall();

/// Work runs only when its stream is waited for, so a missing wait or a wrong stream shows.
void enqueue(cudaStream_t stream, std::function<void()> work);
/// Runs a piece of a stream's work, and leaves a record of it for CUPTI.
void runTraced(const std::function<void()> &work);
/// From within such work. Its record otherwise has no name.
void nameTraced(const char *name, int block);
/// Such as 80.
int architecture();
/// As the calls do that free memory or code.
void drainAll();
/// Whether any stream has work that was not waited for. Only then can the GPU be throttled.
bool isBusy();
void emulateLaunch(const Grid &grid, cudaStream_t stream, std::function<void()> kernel,
                   const char *name = "emulated");

/// Whether the bytes lie within one live device allocation.
bool isDeviceRange(const void *start, std::int64_t bytes);
std::int64_t allocatedBytes();
/// The most that was allocated at once. Assign to it to measure anew.
std::int64_t &peakAllocatedBytes();
/// The most bytes that one call has set. Assign to it to measure anew.
std::int64_t &largestMemset();
/// What the default memory pool keeps at a wait.
std::uint64_t &poolThreshold();
/// What cuBLASLt's heuristics were last allowed.
std::int64_t offeredLtWorkspace();

/// Drops the mantissa bits that TF32 lacks.
float toTf32(float value);

} // namespace ks::emulation
