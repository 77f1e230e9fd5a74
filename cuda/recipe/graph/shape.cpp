#include "cuda/recipe/graph/shape.h"

#include <algorithm>
#include <numeric>

namespace ks {

std::int64_t product(const Shape &shape, std::size_t first, std::size_t last)
{
    std::int64_t result = 1;
    for (std::size_t dim = first; dim < last; ++dim)
        result *= shape[dim];
    return result;
}

std::int64_t elementCount(const Shape &shape)
{
    return product(shape, 0, shape.size());
}

Shape denseStrides(const Shape &shape)
{
    Shape strides(shape.size(), 1);
    for (std::size_t dim = shape.size(); dim-- > 1;)
        strides[dim - 1] = strides[dim] * shape[dim];
    return strides;
}

std::optional<Shape> broadcast(const Shape &left, const Shape &right)
{
    Shape result = left.size() >= right.size() ? left : right;
    const Shape &shorter = left.size() >= right.size() ? right : left;
    const std::size_t skipped = result.size() - shorter.size();
    for (std::size_t dim = 0; dim < shorter.size(); ++dim) {
        std::int64_t &extent = result[skipped + dim];
        if (extent != shorter[dim] && extent != 1 && shorter[dim] != 1)
            return std::nullopt;
        extent = std::max(extent, shorter[dim]);
    }
    return result;
}

Shape broadcastStrides(const Shape &shape, const Shape &strides, std::size_t rank)
{
    Shape result(rank - shape.size(), 0);
    for (std::size_t dim = 0; dim < shape.size(); ++dim)
        result.push_back(shape[dim] == 1 ? 0 : strides[dim]);
    return result;
}

Shape permuted(const Shape &values, const Shape &order)
{
    Shape result;
    for (const std::int64_t dim : order)
        result.push_back(values[dim]);
    return result;
}

Shape padded(Shape values, std::size_t rank, std::int64_t filler)
{
    values.insert(values.begin(), rank - values.size(), filler);
    return values;
}

Shape dimensionsFrom(std::size_t first, std::size_t last)
{
    Shape result(last - first);
    std::iota(result.begin(), result.end(), first);
    return result;
}

std::string toString(const Shape &shape)
{
    std::string text = "[";
    for (std::size_t dim = 0; dim < shape.size(); ++dim)
        text += (dim > 0 ? ", " : "") + std::to_string(shape[dim]);
    return text + "]";
}

std::vector<ReshapeGroup> reshapeGroups(const Shape &from, const Shape &to)
{
    std::vector<ReshapeGroup> groups;
    std::size_t i = 0;
    std::size_t j = 0;
    while (i < from.size() || j < to.size()) {
        ReshapeGroup group{i, i, j, j};
        std::int64_t fromCount = i < from.size() ? from[i++] : 1;
        std::int64_t toCount = j < to.size() ? to[j++] : 1;
        while (fromCount != toCount) {
            if (fromCount < toCount)
                fromCount *= from[i++];
            else
                toCount *= to[j++];
        }
        group.fromLast = i;
        group.toLast = j;
        groups.push_back(group);
    }
    return groups;
}

} // namespace ks
