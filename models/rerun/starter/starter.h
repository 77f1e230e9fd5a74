#pragma once

// This writes the `.cu` file from which a user starts a kernel; see docs/kernels.md.

#include "cuda/recipe/parse/recipe.h"

namespace ks {

/// Writes plain kernels that are right for each of the cases, and at all other sizes that give the
/// recipe the same structure. At any others the file refuses to run. Throws RecipeError.
std::string startingKernel(const Recipe &recipe, const std::vector<Sizes> &cases);

} // namespace ks
