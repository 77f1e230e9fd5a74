#pragma once

#include "cuda/recipe/chain.h"
#include "cuda/recipe/random.h"
#include "cuda/recipe/shape.h"

#include <variant>

namespace ks {

/// A sliding window, the same along each spatial dimension.
struct Window {
    std::int64_t size = 1;
    std::int64_t stride = 1;
    std::int64_t padding = 0;
};

namespace op {

struct Source {
    bool parameter = false;
    RandomFill fill;
};
struct Elementwise {
    Chain chain;
};
/// A sum or mean over one dimension, which stays in the shape with extent 1.
struct Reduce {
    int dim = 0;
    bool mean = false;
};
/// Over the last dimension.
struct Softmax {};
/// Over the last dimension; the inputs are the values, the weight and the bias.
struct LayerNorm {
    float epsilon = 0;
};
/// [..., m, k] by [..., k, n], with at most one leading dimension.
struct Matmul {};
/// [batch, in, length] with weights [in, out, window].
struct ConvTranspose1d {
    Window window;
};
/// Over the last three dimensions; padding counts in the divisor.
struct AvgPool3d {
    Window window;
};
struct Reshape {};
struct Permute {
    Shape order;
};
struct Narrow {
    int dim = 0;
    std::int64_t start = 0;
};
/// A copy into row-major order, where the input is not so already.
struct Contiguous {};

/// Made by fusion: `after(reduce(before(x)))`. With `spread`, the result is that instruction
/// applied between each element of `x` and the reduced value, so `x` is read only once.
struct FusedReduce {
    static constexpr std::int64_t maxSpreadLength = 2048;

    Reduce reduce;
    Chain before;
    Chain after;
    std::optional<Instruction> spread;
};
/// Made by fusion: `softmax(scale · q kᵀ) v`, with each input [batch, tokens, width].
struct Attention {
    static constexpr std::int64_t maxWidth = 128;

    float scale = 1;
};

} // namespace op

using Operation =
    std::variant<op::Source, op::Elementwise, op::Reduce, op::Softmax, op::LayerNorm, op::Matmul,
                 op::ConvTranspose1d, op::AvgPool3d, op::Reshape, op::Permute, op::Narrow,
                 op::Contiguous, op::FusedReduce, op::Attention>;

using NodeId = int;

struct Node {
    std::string label; ///< The operator as the recipe spells it, or a source's name.
    Operation operation;
    std::vector<NodeId> inputs;
    Shape shape;

    template <typename Kind> const Kind *as() const { return std::get_if<Kind>(&operation); }
};

/// A workload at one size, in fp32. Each node comes after its inputs.
struct Graph {
    std::vector<Node> nodes;
    NodeId output = 0;

    const Shape &outputShape() const { return nodes[output].shape; }
    /// Of products and convolutions, counting a multiply-add as two.
    double flops() const;
    /// Reading each input and parameter once and writing the output once.
    std::int64_t minimumBytes() const;
    /// For each node, whether the output depends on it.
    std::vector<bool> contributing() const;
};

/// Builds a visitor from lambdas.
template <typename... Cases> struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases> Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace ks
