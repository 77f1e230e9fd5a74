#pragma once

#include "cuda/recipe/graph.h"

namespace ks {

/// The same result from fewer passes over memory. It drops what the output does not need, joins
/// elementwise operators to each other and to a neighbouring reduction, and turns a softmax
/// between two products into attention that never stores its scores.
Graph fuse(Graph graph);

} // namespace ks
