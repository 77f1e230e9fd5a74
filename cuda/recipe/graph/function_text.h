#pragma once

// These write functions and numbers as CUDA source, which may call the helpers in
// cuda/kernels/generator/prelude.cuh.

#include "cuda/recipe/graph/function.h"

#include <string>

namespace ks {

/// In the pattern, %1 and %2 are the two sides. A function of one value has its constants in %2
/// and %3.
const char *patternFor(Function function);

std::string literal(float value);

} // namespace ks
