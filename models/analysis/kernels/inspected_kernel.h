#pragma once

#include "models/analysis/kernels/occupancy.h"
#include "models/import/profilers/nsight_report.h"

namespace ks {

/// All that is known about the inside of one kernel, from its compiler, a profiler or both.
struct InspectedKernel {
    std::optional<wire::MachineCode> code;
    std::optional<Counters> counters;
    /// A profiler's instructions, where it has told them. They are those of `code` if it has as
    /// many.
    ReportSource sampled;
    QString report; ///< This file can still be asked for `sampled`.

    std::string name() const;
    std::string architecture() const;
    /// Returns the compiler's instructions, or else the profiler's.
    const std::vector<wire::CodeLine> &sass() const;
    /// Returns one for each instruction of sass() that is no label, or none at all.
    std::span<const Stall> stalls() const;
    /// Returns nothing unless the block's size and all of its shared memory are known.
    std::optional<Occupancy> occupancy() const;

    /// Returns nothing unless the run is a profiled kernel with counters.
    static std::optional<InspectedKernel> ofProfiled(const Run &run);
};

using InspectedKernels = std::vector<InspectedKernel>;

/// Gives the kernels what a profiler has counted, and adds those that only it knows.
void addProfiled(InspectedKernels &kernels, InspectedKernels profiled);
/// Returns for each kernel of `after` the one of `before` whose place it has taken, or null.
std::vector<const InspectedKernel *> partnersOf(const InspectedKernels &after,
                                                const InspectedKernels &before);
/// Returns whether both sides have kernels, and the very same instructions in them.
bool haveSameMachineCode(const InspectedKernels &one, const InspectedKernels &other);

} // namespace ks
