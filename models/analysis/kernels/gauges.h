#pragma once

// The figures that an engineer looks at first, under one name whichever tool has given them.

#include "models/analysis/kernels/inspected_kernel.h"

namespace ks {

enum class Gauge : std::uint8_t {
    // A profiler counts these.
    BankConflicts,
    ExcessSectors,
    LocalSectors,
    Fp64Pipe,
    TensorPipe,
    ActiveThreads,
    DramThroughput,
    MemoryThroughput,
    ComputeThroughput,
    DramBytes,
    ExecutedInstructions,
    L1Hits,
    L2Hits,
    AchievedOccupancy,
    Stall,
    // The compiler decides these, and profilers repeat some.
    SpillBytes,
    StackBytes,
    TensorInstructions,
    Fp64Instructions,
    Tma,
    AsyncCopy,
    LoadBits,
    Instructions,
    Block,
    SharedBytes,
    Registers,
    Occupancy
};

constexpr bool isCounted(Gauge gauge)
{
    return gauge <= Gauge::Stall;
}

struct Reading {
    double value = 0;
    /// A count of waste is a part of this total, as excess sectors are of all sectors.
    std::optional<double> whole;
    std::vector<std::string> metrics; ///< The profiler's names for what it was read from.
    bool isRounded = false;
};

std::optional<Reading> readingOf(const Counters &counters, Gauge gauge);
std::optional<Reading> readingOf(const wire::MachineCode &code, Gauge gauge);

/// A warp waits this many cycles for one reason, for each instruction that it issues.
struct StallReason {
    std::string reason; ///< Such as `long_scoreboard`.
    std::string metric;
    double cycles = 0, share = 0;
};

/// Returns the longest first.
std::vector<StallReason> stallReasonsOf(const Counters &counters);

} // namespace ks
