#include "cuda/host/tile.h"

namespace ks {

Tile Tile::cropped(const Box &part) const
{
    Tile result(part);
    const Shape strides = denseStrides(box.shape);
    float *next = result.values.data();
    forEachOffset(part.shape, strides, part.offset(strides) - box.offset(strides),
                  [&](std::int64_t offset) { *next++ = values[offset]; });
    return result;
}

Tile generate(const RandomFill &fill, const Shape &shape, const Box &part)
{
    Tile result(part);
    const Shape strides = denseStrides(shape);
    float *next = result.values.data();
    forEachOffset(part.shape, strides, part.offset(strides),
                  [&](std::int64_t index) { *next++ = fill.at(index); });
    return result;
}

} // namespace ks
