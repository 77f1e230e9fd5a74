#include "cuda/host/tile.h"

namespace ks {
namespace {

/// Calls `visit(offset, count)` with the place in `whole` of each row of `part`.
template <typename Visit> void forEachRowIn(const Box &whole, const Box &part, Visit visit)
{
    const Shape strides = denseStrides(whole.shape);
    forEachRow(
        part.shape, strides, part.offset(strides) - whole.offset(strides),
        [&](std::int64_t offset, std::int64_t count, std::int64_t) { visit(offset, count); });
}

void fillRow(const RandomFill fill, std::int64_t index, std::int64_t stride, float *out,
             std::int64_t count)
{
    for (std::int64_t i = 0; i < count; ++i)
        out[i] = fill.at(index + i * stride);
}

} // namespace

Tile Tile::cropped(const Box &part) const
{
    Tile result(part);
    float *next = result.values.data();
    forEachRowIn(box, part, [&](std::int64_t offset, std::int64_t count) {
        next = std::copy_n(values.data() + offset, count, next);
    });
    return result;
}

void Tile::paste(const Tile &part)
{
    const float *next = part.values.data();
    forEachRowIn(box, part.box, [&](std::int64_t offset, std::int64_t count) {
        std::copy_n(next, count, values.data() + offset);
        next += count;
    });
}

void Tile::store(const std::vector<double> &results, std::int64_t index)
{
    std::ranges::transform(results, values.begin() + index * std::ssize(results),
                           [](double result) { return static_cast<float>(result); });
}

Tile generate(const Node &source, const Box &part)
{
    return generatePermuted(source, dimensionsFrom(0, source.shape.size()), part);
}

Tile generatePermuted(const Node &source, const Shape &order, const Box &part)
{
    const auto &values = std::get<op::Source>(source.operation);
    const Shape strides = permuted(values.stridesFor(source.shape), order);
    Tile result(part);
    float *next = result.values.data();
    forEachRow(part.shape, strides, part.offset(strides),
               [&](std::int64_t index, std::int64_t count, std::int64_t stride) {
                   fillRow(values.fill, index, stride, next, count);
                   next += count;
               });
    roundTo(source.type, result.values);
    return result;
}

} // namespace ks
