#pragma once

// Reads the part of an `input` or parameter statement that follows the shape.

#include "cuda/recipe/graph/call.h"

namespace ks {

/// The values that a call such as `uniform(-1, 1)` gives to a source. Throws StatementError.
RandomFill readFill(Call &call, const Node &source, std::uint64_t stream);

/// Throws StatementError where the source's type cannot hold the values.
void requireFitting(const RandomFill &fill, DataType type);

} // namespace ks
