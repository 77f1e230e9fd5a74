#pragma once

// These are the parts of a starting file that do not depend on the workload.

#include "cuda/recipe/types/data_type.h"

#include <string>

namespace ks::starter {

/// Puts the `#include` lines and the helpers that the code uses in front of it.
std::string withHelpers(std::string code);

/// A tensor's elements have the C++ type `element`. The two patterns convert their %1.
struct Conversion {
    std::string element, toFloat, fromFloat;
};
Conversion conversionOf(DataType type);

} // namespace ks::starter
