#include "cuda/host/tile.h"

namespace ks {
namespace {

/// Calls `visit(offset)` with the place in `whole` of each element of `part`.
template <typename Visit> void forEachIn(const Box &whole, const Box &part, Visit visit)
{
    const Shape strides = denseStrides(whole.shape);
    forEachOffset(part.shape, strides, part.offset(strides) - whole.offset(strides), visit);
}

} // namespace

Tile Tile::cropped(const Box &part) const
{
    Tile result(part);
    float *next = result.values.data();
    forEachIn(box, part, [&](std::int64_t offset) { *next++ = values[offset]; });
    return result;
}

void Tile::paste(const Tile &part)
{
    const float *next = part.values.data();
    forEachIn(box, part.box, [&](std::int64_t offset) { values[offset] = *next++; });
}

void Tile::store(const std::vector<double> &results, std::int64_t index)
{
    std::ranges::transform(results, values.begin() + index * std::ssize(results),
                           [](double result) { return static_cast<float>(result); });
}

void Tile::roundTo(DataType type)
{
    if (!isHalf(type))
        return;
    for (float &value : values)
        value = ks::roundTo(type, value);
}

Tile generate(const Node &source, const Box &part)
{
    const RandomFill fill = std::get<op::Source>(source.operation).fill;
    Tile result(part);
    float *next = result.values.data();
    forEachIn(Box::whole(source.shape), part,
              [&](std::int64_t index) { *next++ = fill.at(index); });
    result.roundTo(source.type);
    return result;
}

} // namespace ks
