#pragma once

// The parts of a starting file that do not depend on the workload.

#include "cuda/recipe/types/data_type.h"

#include <string>

namespace ks::starter {

/// The `#include` lines, and the small functions, that this code needs.
std::string includesFor(const std::string &code);
std::string helpersFor(const std::string &code);

/// The C++ type of a tensor's elements.
const char *elementTypeOf(DataType type);
/// An element as a float.
std::string loaded(DataType type, const std::string &tensor, const std::string &index);
/// A float as an element; for 4 bits, as half of one.
std::string encoded(DataType type, const std::string &value);
/// A float that is as exact as the type.
std::string rounded(DataType type, const std::string &value);

} // namespace ks::starter
