#pragma once

#include "cuda/recipe/graph/region.h"

namespace ks {

/// Part of a tensor in host memory, in row-major order. A float holds a value of any DataType.
struct Tile {
    Box box;
    std::vector<float> values;

    Tile() = default;
    explicit Tile(Box part) : box(std::move(part)), values(elementCount(box.shape)) {}

    /// Returns a copy of `part`, which must lie inside this tile.
    Tile cropped(const Box &part) const;
    /// Takes the values of a tile that lies inside this one.
    void paste(const Tile &part);
    /// Stores `results` at the offset `index * results.size()`.
    void store(const std::vector<double> &results, std::int64_t index);
};

/// Generates the values that a source has in `part`.
Tile generate(const Node &source, const Box &part);
/// As generate(), for a source whose dimensions are permuted by `order`.
Tile generatePermuted(const Node &source, const Shape &order, const Box &part);

} // namespace ks
