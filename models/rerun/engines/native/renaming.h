#pragma once

#include "cuda/recipe/parse/recipe.h"
#include "models/manifest/types.h"

namespace ks {

/// Returns the recipe in an operation's own names for its tensors, axes and scalars. It comes back
/// unchanged unless their order and pattern leave only one way to pair them.
Recipe inNamesOf(const Operation &operation, const Recipe &recipe);

} // namespace ks
