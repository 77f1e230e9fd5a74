#pragma once

// Reads the texts that NVIDIA's tools write about a cubin.

#include "cuda/harness/inspect/cubin.h"

namespace ks {

/// Gives the kernels their SASS, and what follows from it. `text` is from `nvdisasm -c -gi`.
void addSass(std::vector<CubinKernel> &kernels, std::string_view text);
/// Gives the kernels their parts of a module's PTX, which also shows who uses dynamic shared
/// memory.
void addPtx(std::vector<CubinKernel> &kernels, std::string_view text);
/// Takes the spills from what `ptxas -v` has said.
void addSpills(std::vector<CubinKernel> &kernels, std::string_view log);

/// Removes a text's first line, and gives it with each run of blanks as one space, and none at its
/// ends.
std::string takeTidyLine(std::string_view &text);

} // namespace ks
