#pragma once

#include "cuda/recipe/region.h"

namespace ks {

/// Part of a tensor in host memory, in row-major order.
struct Tile {
    Box box;
    std::vector<float> values;

    Tile() = default;
    explicit Tile(Box part) : box(std::move(part)), values(elementCount(box.shape)) {}

    /// A copy of `part`, which must lie inside this tile.
    Tile cropped(const Box &part) const;
};

/// The values that a source of this shape has in `part`.
Tile generate(const RandomFill &fill, const Shape &shape, const Box &part);

} // namespace ks
