#pragma once

#include "cuda/recipe/shape.h"

namespace ks {

/// A strided window on a buffer. The offset and strides count elements.
struct View {
    int buffer = 0;
    std::int64_t offset = 0;
    Shape shape;
    Shape strides;

    bool isDense() const;
    /// The same elements in another shape, where that needs no copy.
    std::optional<View> reshaped(const Shape &to) const;
};

/// How a BLAS library can read the last two dimensions of a view.
struct MatrixLayout {
    bool columnMajor = false;
    std::int64_t leadingDimension = 0;
    std::int64_t batchStride = 0;
};
std::optional<MatrixLayout> matrixLayout(const View &view);

} // namespace ks
