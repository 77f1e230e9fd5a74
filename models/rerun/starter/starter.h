#pragma once

// The `.cu` file from which a user starts a kernel; see docs/kernels.md.

#include "models/catalog/run.h"
#include "models/rerun/engines/native/binding.h"

namespace ks {

/// Plain kernels that are right for each of the cases, and wherever possible for other sizes too.
/// Throws RecipeError.
std::string startingKernel(const Recipe &recipe, const std::vector<Sizes> &cases);
/// The same for a run's workload.
Expected<std::string> startingKernelFor(const Run &run);
/// Such as `relu.cu`.
QString kernelFileNameFor(const Run &run);

} // namespace ks
