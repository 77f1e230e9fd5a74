#pragma once

#include "cuda/recipe/graph/graph.h"

namespace ks {

/// A rectangular part of a tensor.
struct Box {
    Shape origin;
    Shape shape;

    static Box whole(const Shape &shape) { return {Shape(shape.size(), 0), shape}; }
    /// Where the box starts in an array with these strides.
    std::int64_t offset(const Shape &strides) const;
    /// The two parts on either side of the middle of a dimension.
    std::array<Box, 2> halves(std::size_t dim) const;
    bool operator==(const Box &) const = default;
};

/// The part of its input number `input` that a node reads to give `box`. It is never empty.
Box inputBox(const Graph &graph, const Node &node, std::size_t input, const Box &box);

/// For each node, the part to compute so that `outputBox` is known; nothing for unneeded nodes.
/// This is what lets the CPU check slices of a workload that it could never finish whole.
std::vector<std::optional<Box>> neededBoxes(const Graph &graph, const Box &outputBox);

} // namespace ks
