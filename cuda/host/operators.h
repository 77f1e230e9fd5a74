#pragma once

#include "cuda/host/tile.h"

namespace ks {

/// Computes `box` of a node of an unfused graph. Each input holds exactly its inputBox().
/// The code is plain loops that sum in double precision: it is here to be right, not fast.
Tile computeOnHost(const Graph &graph, const Node &node, const Box &box,
                   const std::vector<const Tile *> &inputs);

} // namespace ks
