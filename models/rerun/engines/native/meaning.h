#pragma once

// Whether a recipe means what an operation does, beyond the names and sizes of its tensors. Both
// throw Mismatch.

#include "models/rerun/engines/native/matcher.h"

namespace ks {

/// A family and a signature say less than the words around them can.
void matchMeaning(const Operation &operation, const Recipe &recipe);

/// `isPinned` tells that the recipe names this very operation, and so may know its layouts better.
void matchLayouts(const Operation &operation, const std::map<QString, Tensor> &tensors,
                  const Recipe &recipe, bool isPinned);

bool takesMinifloats(const Recipe &recipe);

} // namespace ks
