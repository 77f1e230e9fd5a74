#pragma once

// This writes the `.cu` file from which a user starts a kernel; see docs/kernels.md.

#include "cuda/recipe/parse/recipe.h"
#include "models/catalog/run.h"
#include "models/rerun/plan/fact.h"

namespace ks {

/// Writes plain kernels that are right for each of the cases, and at all other sizes that give the
/// recipe the same structure. At any others the file refuses to run. Throws RecipeError.
std::string startingKernel(const Recipe &recipe, const std::vector<Sizes> &cases);
/// Does the same for a run's workload, or says why that has no recipe.
Expected<std::string> startingKernelFor(const Run &run);
/// Gives a name such as `relu.cu`.
QString kernelFileNameFor(const Run &run);

} // namespace ks
