#pragma once

#include "cuda/recipe/graph/graph.h"

namespace ks {

/// A rectangular part of a tensor.
struct Box {
    Shape origin;
    Shape shape;

    static Box whole(const Shape &shape) { return {Shape(shape.size(), 0), shape}; }
    /// Returns where the box starts in an array with these strides.
    std::int64_t offset(const Shape &strides) const;
    /// Returns the two parts on either side of the middle of a dimension.
    std::array<Box, 2> halves(std::size_t dim) const;
    bool operator==(const Box &) const = default;
};

/// Returns the part of an input that a node reads to compute `box`. It is never empty.
Box inputBox(const Graph &graph, const Node &node, std::size_t input, const Box &box);

/// Returns the part of each node that `outputBox` needs, or nullopt for an unneeded node. This lets
/// the CPU check slices of a workload that it could never finish whole.
std::vector<std::optional<Box>> neededBoxes(const Graph &graph, const Box &outputBox);

} // namespace ks
