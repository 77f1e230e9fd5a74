#pragma once

// Functions and numbers as CUDA source. It may call infinity(), larger(), clamped(), mish() and
// powerOfTwo().

#include "cuda/recipe/graph/function.h"

#include <string>

namespace ks {

/// With %1 and %2 for its two sides, or for a function of one value, %2 and %3 for its constants.
const char *patternFor(Function function);

std::string literal(float value);

} // namespace ks
