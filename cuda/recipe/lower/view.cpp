#include "cuda/recipe/lower/view.h"

#include <utility>

namespace ks {

bool View::isDense() const
{
    const Shape dense = denseStrides(shape);
    for (std::size_t dim = 0; dim < shape.size(); ++dim) {
        if (shape[dim] != 1 && strides[dim] != dense[dim])
            return false;
    }
    return true;
}

std::optional<View> View::reshaped(const Shape &to) const
{
    View result{buffer, offset, to, Shape(to.size(), 1), type, bufferElements};
    for (const ReshapeGroup &group : reshapeGroups(shape, to)) {
        // Dimensions that merge must step through memory as one.
        std::int64_t innermost = 1;
        std::int64_t covered = 1;
        for (std::size_t dim = group.fromLast; dim-- > group.fromFirst;) {
            if (shape[dim] == 1)
                continue;
            if (covered == 1)
                innermost = strides[dim];
            else if (strides[dim] != innermost * covered)
                return std::nullopt;
            covered *= shape[dim];
        }
        for (std::size_t dim = group.toLast; dim-- > group.toFirst;) {
            result.strides[dim] = innermost;
            innermost *= to[dim];
        }
    }
    return result;
}

std::optional<View> View::rearranged(const Node &node) const
{
    if (node.as<op::Reshape>())
        return reshaped(node.shape);
    if (node.as<op::Contiguous>() && !isDense())
        return std::nullopt;
    View result{buffer, offset, node.shape, strides, type, bufferElements};
    if (const auto *permute = node.as<op::Permute>()) {
        result.strides = permuted(strides, permute->order);
    } else if (node.as<op::Expand>()) {
        result.strides = broadcastStrides(shape, strides, shape.size());
    } else if (const auto *narrow = node.as<op::Narrow>()) {
        result.offset += narrow->start * strides[narrow->dim];
    } else if (const auto *flip = node.as<op::Flip>()) {
        for (const std::int64_t dim : flip->dims) {
            result.offset += (shape[dim] - 1) * strides[dim];
            result.strides[dim] = -strides[dim];
        }
    }
    return result;
}

std::optional<MatrixLayout> matrixLayout(const View &view)
{
    const std::size_t rank = view.shape.size();
    const std::int64_t batchStride = rank == 3 ? view.strides[0] : 0;
    for (const bool columnMajor : {false, true}) {
        const std::size_t fast = columnMajor ? rank - 2 : rank - 1;
        const std::size_t slow = columnMajor ? rank - 1 : rank - 2;
        // The stride of a dimension of extent 1 means nothing, but BLAS still checks it.
        const std::int64_t leading = view.shape[slow] == 1 ? view.shape[fast] : view.strides[slow];
        if ((view.shape[fast] == 1 || view.strides[fast] == 1) && leading >= view.shape[fast] &&
            std::in_range<int>(leading))
            return MatrixLayout{columnMajor, leading, batchStride};
    }
    return std::nullopt;
}

} // namespace ks
