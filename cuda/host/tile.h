#pragma once

#include "cuda/recipe/graph/region.h"

namespace ks {

/// Part of a tensor in host memory, in row-major order. A float holds a value of any DataType.
struct Tile {
    Box box;
    std::vector<float> values;

    Tile() = default;
    explicit Tile(Box part) : box(std::move(part)), values(elementCount(box.shape)) {}

    /// A copy of `part`, which must lie inside this tile.
    Tile cropped(const Box &part) const;
    /// Takes the values of a tile that lies inside this one.
    void paste(const Tile &part);
    /// Takes `results` as the run number `index` of its length.
    void store(const std::vector<double> &results, std::int64_t index);
    void roundTo(DataType type);
};

/// The values that a source has in `part`.
Tile generate(const Node &source, const Box &part);
/// The same for a source whose dimensions are put in that order.
Tile generatePermuted(const Node &source, const Shape &order, const Box &part);

} // namespace ks
