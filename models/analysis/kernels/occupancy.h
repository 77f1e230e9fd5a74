#pragma once

// How many warps of a kernel fit on one multiprocessor, by NVIDIA's cuda_occupancy.h.

#include <optional>
#include <string>

namespace ks {

struct Occupancy {
    struct Needs {
        std::string architecture;
        int block = 0, registers = 0;
        int sharedBytes = 0; ///< Static and dynamic together, without the driver's part.
        int barriers = 1;
        /// The driver gave the multiprocessor this much shared memory. The default is all it can.
        std::optional<int> configuredSharedBytes;
    };

    double percent = 0;
    /// It is `registers`, `shared-memory`, `warps` or `blocks`.
    std::string limit;
    /// How many blocks each resource alone would allow.
    int byRegisters = 0, bySharedMemory = 0, byWarps = 0, byBlocks = 0;

    /// Returns nothing for an architecture that this build does not know.
    static std::optional<Occupancy> of(const Needs &needs);
};

} // namespace ks
