#pragma once

// These write the pieces of a generated kernel that are single expressions.

#include "cuda/recipe/fusion/kernel.h"
#include "cuda/recipe/graph/function_text.h"

#include <string>

namespace ks::generator {

/// `inputs` name floats. They may be repeated, and need no brackets.
std::string expressionFor(const op::Pointwise &pointwise, const std::vector<std::string> &inputs);

/// Tells whether all rows, steps and offsets lie below 2^31, so that 32 bits index them.
bool hasSmallIndices(const fusion::Kernel &kernel);

/// Gives the offset of an operand's vector, from the variables `row` and, if asked, `step`. It is
/// unsigned, and may wrap on the way.
std::string offsetOf(const fusion::Operand &operand, const fusion::Tiling &tiling, bool withStep);

} // namespace ks::generator
