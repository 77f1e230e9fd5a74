#pragma once

#include "cuda/recipe/graph.h"

namespace ks {

/// A rectangular part of a tensor.
struct Box {
    Shape origin;
    Shape shape;

    static Box whole(const Shape &shape) { return {Shape(shape.size(), 0), shape}; }
    /// Where the box starts in an array with these strides.
    std::int64_t offset(const Shape &strides) const;
    bool operator==(const Box &) const = default;
};

/// The part of its input number `input` that a node reads to give `box`.
Box inputBox(const Graph &graph, const Node &node, std::size_t input, const Box &box);

/// For each node, the part to compute so that `outputBox` is known; nothing for unneeded nodes.
/// This is what lets the CPU check slices of a workload that it could never finish whole.
std::vector<std::optional<Box>> neededBoxes(const Graph &graph, const Box &outputBox);

/// What the CPU reference takes for a part of the output.
struct ReferenceCost {
    double work = 0;        ///< In multiply-adds; other operators are weighted to match.
    std::int64_t bytes = 0; ///< An upper bound.
};
ReferenceCost referenceCost(const Graph &graph, const Box &outputBox);
ReferenceCost referenceCost(const Graph &graph);

/// Parts of the output to check, each within `work` where that is possible: the whole, or the
/// first, a middle and the last slice.
std::vector<Box> boxesToCheck(const Graph &graph, double work);

} // namespace ks
