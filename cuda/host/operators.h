#pragma once

#include "cuda/host/tile.h"

namespace ks {

/// Computes `box` of a node, and rounds it to the node's type. Each input holds exactly its
/// inputBox(). The code is plain loops in double precision: it is here to be right, not fast.
Tile computeOnHost(const Graph &graph, const Node &node, const Box &box,
                   const std::vector<const Tile *> &inputs);

// computeOnHost() calls these. Each fills `out`, whose box is already set.
void reduceOnHost(const op::Reduce &reduce, const Tile &in, Tile &out);
void scanOnHost(const op::Scan &scan, const Tile &in, Tile &out);
void sortOnHost(const Tile &in, Tile &out);
void attendOnHost(const Graph &graph, const Node &node, Tile &out);
void poolOnHost(const op::Pool &pool, const Tile &in, Tile &out);
/// `channels` counts the channels of the whole output.
void convolveOnHost(const op::Convolution &convolution, std::int64_t channels, const Tile &in,
                    const Tile &weight, Tile &out);

} // namespace ks
