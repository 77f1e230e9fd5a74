#pragma once

#include "cuda/recipe/graph/graph.h"

namespace ks::fusion {

/// Turns each softmax between two fp32 products into attention, which never stores its scores.
/// Nodes keep their numbers.
Graph formAttention(Graph graph);

} // namespace ks::fusion
