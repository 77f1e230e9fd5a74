#pragma once

// The machine code and the counters that the library keeps with a rerun; see docs/library.md.

#include "models/analysis/kernels/inspected_kernel.h"
#include "models/store/library/library.h"

namespace ks {

/// Returns the files for a new entry. There are none without kernels.
Library::Files filesOfMachineCode(const std::vector<wire::MachineCode> &kernels);
/// Replaces the counters of a rerun. Returns the cause of a failure, or an empty string.
QString keepCounters(const Run &local, const InspectedKernels &profiled);

/// A list of versions needs only the figures of the machine code, which are far quicker to read.
enum class KernelDetail : std::uint8_t { Figures, Everything };
/// Returns the kernels of a profiled kernel's run or of a rerun in the library. A line that is
/// damaged is passed over.
InspectedKernels kernelsKeptFor(const Run &run, KernelDetail detail = KernelDetail::Everything);
/// Says whether kernelsKeptFor() has any, and reads no file for that.
bool hasKeptKernels(const Run &run);
bool hasKeptCounters(const Run &run);

} // namespace ks
