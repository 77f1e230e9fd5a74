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
    std::vector<int> inputs; ///< Earlier terms.
    Access access;           ///< For the first four kinds.

    bool hasOperand() const { return kind <= Kind::Gather; }
};

/// All that one kernel computes.
struct Trace {
    Space space;
    std::vector<Term> terms;
    std::vector<int> results;
    std::vector<Access> destinations;
    std::vector<NodeId> nodes; ///< Those that it computes, in order.
};

/// Follows `outputs` back to what is in `memory`, and takes in every node on the way. One that is
/// smaller than the first must have an element for each of the kernel's rows. Without
/// `acrossOperators`, it takes in none that eager stores.
std::variant<Trace, Obstacle> trace(const Graph &graph, const std::map<NodeId, View> &memory,
                                    const std::vector<StepTensor> &outputs, bool acrossOperators);

/// Whether a kernel of this kind can compute the node at all.
bool isFusible(const Node &node);
/// What a reduction or a pooling does, without its dimensions.
op::Reduce reductionOf(const Node &node);
/// Whether one pass over the same values gives both.
bool sharePass(Reduction first, Reduction second);

} // namespace ks::fusion
