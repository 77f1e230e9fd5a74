#pragma once

// Reads what a cubin states about its kernels. That needs none of NVIDIA's tools.

#include "cuda/wire/machine_code.h"

#include <set>

namespace ks {

struct CubinKernel {
    /// It lacks all that needs the instructions. Spills are known only where there is no stack.
    wire::MachineCode code;
    int symbolIndex = 0;
    /// The symbols of the functions that are not inlined, and whose code follows the kernel's own.
    std::set<std::string> callees;
    std::int64_t codeBytes = 0;
    /// The addresses of the instructions that spill or refill, if the compiler has marked them.
    std::optional<std::set<std::uint32_t>> spillAddresses;
};

struct Cubin {
    std::vector<CubinKernel> kernels;
    std::string
        ptx; ///< A cubin with line information holds its PTX, without the directives for lines.

    /// Throws RunnerError if it is damaged.
    static Cubin read(std::string_view bytes);
    static bool startsAsOne(std::string_view bytes);
};

} // namespace ks
