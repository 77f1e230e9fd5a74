#pragma once

#include "cuda/recipe/fusion/kernel.h"
#include "cuda/recipe/fusion/space.h"
#include "cuda/recipe/lower/view.h"

#include <map>
#include <variant>

namespace ks::fusion {

/// A node that must be in memory before the kernel can be made.
struct Obstacle {
    NodeId node = 0;
    bool dense = false; ///< A view of other memory would not do.
};

/// A value at each point of a kernel's space.
struct Term {
    using Kind = Value::Kind;

    Kind kind = Kind::Load;
    NodeId node = 0;
    std::vector<int> inputs; ///< Indices of earlier terms.
    Access access;           ///< Used by Load, Ramp, Mask and Gather.

    bool hasOperand() const { return kind <= Kind::Gather; }
};

/// All that one kernel computes.
struct Trace {
    Space space;
    std::vector<Term> terms;
    std::vector<int> results;
    std::vector<Access> destinations;
    std::vector<NodeId> nodes; ///< The nodes that the kernel computes, in order.
};

/// Follows `outputs` back to what is in `memory`, and includes every node on the way. An output
/// that is smaller than the first must have an element for each of the kernel's rows. Without
/// `acrossOperators`, it includes no other node that eager stores.
std::variant<Trace, Obstacle> trace(const Graph &graph, const std::map<NodeId, View> &memory,
                                    const std::vector<StepTensor> &outputs, bool acrossOperators);

/// Returns whether a fused kernel can compute the node at all.
bool isFusible(const Node &node);
/// Returns what a reduction or a pooling does, without its dimensions.
op::Reduce reductionOf(const Node &node);
/// Returns whether one pass over the same values gives both reductions.
bool sharePass(Reduction first, Reduction second);

} // namespace ks::fusion
