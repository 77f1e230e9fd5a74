#pragma once

#include "cuda/recipe/graph/graph.h"
#include "cuda/recipe/lower/card.h"

namespace ks::fusion {

/// Turns each product of 8-bit or 4-bit floats into a ScaledMatmul where the card has a mode for
/// it. The factors of the others are widened to 16 bits. Nodes keep their numbers.
Graph chooseProducts(Graph graph, const Card &card);

/// A product or a convolution, with what its library can do to the result in the same kernel.
struct Epilogue {
    NodeId call = 0;
    std::optional<NodeId> bias; ///< Only a convolution's. A product's bias is an input.
    bool relu = false;
};

/// Returns the epilogue that ends at `last`, if there is one and nothing else reads its steps.
std::optional<Epilogue> epilogueEndingAt(const Graph &graph, NodeId last);

/// Turns each softmax between two fp32 products into attention, which never stores its scores.
/// Nodes keep their numbers.
Graph formAttention(Graph graph);

} // namespace ks::fusion
