#pragma once

#include "cuda/recipe/graph/graph.h"

namespace ks {

/// A strided window on a buffer. The offset and strides count elements.
struct View {
    int buffer = 0;
    std::int64_t offset = 0;
    Shape shape;
    Shape strides;
    DataType type = DataType::Fp32;
    std::int64_t bufferElements = 0;

    std::int64_t bytes() const { return bytesOf(type, elementCount(shape)); }
    bool isDense() const;
    /// Returns the same elements in another shape, or nullopt if that needs a copy.
    std::optional<View> reshaped(const Shape &to) const;
    /// Applies a node that only rearranges. Returns nullopt if that needs a copy.
    std::optional<View> rearranged(const Node &node) const;
};

/// A node's values in memory.
struct StepTensor {
    static constexpr NodeId noNode = -1;

    NodeId node = noNode;
    View view;
};

/// How a BLAS library can read the last two dimensions of a view.
struct MatrixLayout {
    bool columnMajor = false;
    std::int64_t leadingDimension = 0;
    std::int64_t batchStride = 0;
};
std::optional<MatrixLayout> matrixLayout(const View &view);

} // namespace ks
