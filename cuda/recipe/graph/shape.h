#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ks {

using Shape = std::vector<std::int64_t>;

inline constexpr int maxRank = 6;
/// This is far beyond any memory, and low enough that sums of byte counts cannot overflow.
inline constexpr double maxElements = 0x1p46;

constexpr std::int64_t divideUp(std::int64_t value, std::int64_t divisor)
{
    return (value + divisor - 1) / divisor;
}

/// Returns the product of the extents from `first` up to, but not including, `last`.
std::int64_t product(const Shape &shape, std::size_t first, std::size_t last);
std::int64_t elementCount(const Shape &shape);
Shape denseStrides(const Shape &shape);
/// Broadcasts by NumPy's rule. Returns nullopt if the shapes are not compatible.
std::optional<Shape> broadcast(const Shape &left, const Shape &right);
/// Returns strides that read `shape` as if it had been broadcast to `rank` dimensions.
Shape broadcastStrides(const Shape &shape, const Shape &strides, std::size_t rank);
Shape permuted(const Shape &values, const Shape &order);
/// Pads `values` at the front with `filler`, up to `rank` entries.
Shape padded(Shape values, std::size_t rank, std::int64_t filler);
/// Returns the numbers from `first` up to, but not including, `last`.
Shape dimensionsFrom(std::size_t first, std::size_t last);
std::string toString(const Shape &shape);

/// A run of dimensions on each side of a reshape that hold the same elements.
struct ReshapeGroup {
    std::size_t fromFirst, fromLast;
    std::size_t toFirst, toLast;
};
/// Returns the smallest such groups, in order. Both shapes must have the same element count.
std::vector<ReshapeGroup> reshapeGroups(const Shape &from, const Shape &to);

/// Calls `visit(offset, count, stride)` for each run along the last dimension of a strided array,
/// in row-major order.
template <typename Visit>
void forEachRow(const Shape &shape, const Shape &strides, std::int64_t origin, Visit visit)
{
    if (shape.empty()) {
        visit(origin, std::int64_t{1}, std::int64_t{0});
        return;
    }
    const std::size_t last = shape.size() - 1;
    Shape index(last, 0);
    for (std::int64_t rows = product(shape, 0, last); rows > 0; --rows) {
        visit(origin, shape[last], strides[last]);
        for (std::size_t dim = last; dim-- > 0;) {
            origin += strides[dim];
            if (++index[dim] < shape[dim])
                break;
            origin -= strides[dim] * shape[dim];
            index[dim] = 0;
        }
    }
}

/// Calls `visit(offset)` for each element of a strided array, in row-major order.
template <typename Visit>
void forEachOffset(const Shape &shape, const Shape &strides, std::int64_t origin, Visit visit)
{
    forEachRow(shape, strides, origin,
               [&](std::int64_t start, std::int64_t count, std::int64_t stride) {
                   for (std::int64_t i = 0; i < count; ++i)
                       visit(start + i * stride);
               });
}

} // namespace ks
