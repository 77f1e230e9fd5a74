#pragma once

#include "cuda/recipe/graph/function.h"
#include "cuda/recipe/graph/random.h"
#include "cuda/recipe/graph/shape.h"
#include "cuda/recipe/types/data_type.h"

#include <algorithm>
#include <array>
#include <variant>

namespace ks {

/// A sliding window, with one figure for each of the last one to three dimensions.
struct Window {
    Shape size, stride, padding, dilation;

    /// From its first element to its last.
    std::int64_t span(std::size_t dim) const { return dilation[dim] * (size[dim] - 1) + 1; }
    /// The same window over `rank` dimensions, of which the first are one element wide.
    Window widened(std::size_t rank) const;
};

enum class Reduction : std::uint8_t {
    Sum,
    Mean,
    Maximum,
    Minimum,
    ArgMaximum, ///< The first place, where several tie.
    ArgMinimum,
    InverseDeviation, ///< 1 / √(variance + epsilon)
    ExpSum            ///< The sum of exp(x − maximum)
};

using NodeId = int;

/// The primitives. Each operator of the notation is one or a few of them.
namespace op {

struct Source {
    bool parameter = false;
    RandomFill fill; ///< By an element's place in memory.
    Shape order;     ///< Its dimensions from the outermost in memory. Empty for row-major.

    Shape stridesFor(const Shape &shape) const;
};

/// Each element is the sum of its indices, weighted by `steps`.
struct Ramp {
    Shape steps;
};
/// Dropout's choice: 0 where randomBits() lie below `threshold`, and else 1.
struct Mask {
    std::uint32_t stream = 0;
    std::uint32_t threshold = 0;
};
/// Stands for values that a check supplies; see Graph::between().
struct Given {};

/// With broadcasting. Where a function of two values has one input, `first` is the other.
struct Pointwise {
    Function function = Function::Identity;
    float first = 0;
    float second = 0;
    bool reversed = false; ///< The constant is the left side.
};
/// The dimensions, in rising order, stay in the shape with extent 1.
struct Reduce {
    Reduction kind = Reduction::Sum;
    Shape dims;
    float epsilon = 0;
    /// Where not 0, the input is known to repeat after so many steps along dimension 0.
    std::int64_t repeatsAfter = 0;
};
struct Scan {
    int dim = 0;
    bool product = false;
};
/// Along a dimension of the first input, the elements that the second one names.
struct Gather {
    int dim = 0;
};

/// In rising order. It has one dimension, as has its input.
struct Sort {};

/// How often each of the 256 values of a byte occurs.
struct Histogram {};

/// [..., m, k] by [..., k, n], with at most one leading dimension. A third input is a bias of [n].
struct Matmul {
    float alpha = 1;
    /// Where its inputs are widened from 8 or 4 bits: the left [..., m, k], the right [..., n, k],
    /// and then the scales of each, if they have any.
    std::vector<NodeId> narrow;
};

/// Made from such a Matmul where cuBLASLt has a mode for it. Its inputs are the narrow ones.
struct ScaledMatmul {
    enum class Mode : std::uint8_t {
        Fp4By16, ///< An e4m3 scale for each 16 values.
        Fp8By32, ///< An e8m0 scale for each 32.
        Fp8By128 ///< fp32 scales, for 1 × 128 values on the left and 128 × 128 on the right.
    };

    Mode mode = Mode::Fp4By16;
    float alpha = 1;
    /// Which scales are inputs of the workload, and so can be laid out before the timing.
    std::array<bool, 2> isGiven{};
};

/// The weights are [out, in / groups, ...], or where transposed [in, out / groups, ...].
struct Convolution {
    Window window;
    std::int64_t groups = 1;
    bool transposed = false;
    bool causal = false; ///< The padding is only in front.
};
/// Padding counts in an average's divisor.
struct Pool {
    Window window;
    bool maximum = false;
};
struct Concat {
    int dim = 0;
};
/// Made by fusion: `softmax(scale · q kᵀ) v`, with each input [batch, tokens, width].
struct Attention {
    static constexpr std::int64_t maxWidth = 128;

    float scale = 1;
};

/// Attention over sequences of several lengths, whose keys follow each other or lie in pages.
/// Groups of query heads share a key head. A causal mask lets a sequence's last query see all keys.
struct SequenceAttention {
    static constexpr std::int64_t maxKeyWidth = 1024;
    static constexpr std::int64_t maxValueWidth = 512;

    /// What its inputs are. Each is an input of the workload, and the first four are always there.
    enum class Role : std::uint8_t {
        Query,
        Key,
        Value,
        KeyOffsets,
        QueryOffsets,
        Pages,
        LastPageLengths,
        SecondQuery,
        SecondKey
    };

    struct Sequence {
        std::int64_t firstQuery = 0, queries = 0;
        std::int64_t firstEntry = 0; ///< Among the keys, or among the pages' numbers.
        std::int64_t keys = 0;
    };

    float scale = 1;
    bool causal = false;
    /// This node is the second result: the logarithm to base 2 of each softmax's denominator.
    bool isLogSum = false;
    std::vector<Role> roles;
    std::vector<Sequence> sequences;
    std::int64_t pageSize = 1;
    std::int64_t keyHeads = 1;
    std::int64_t keyWidth = 0; ///< With that of the second key.
    std::int64_t valueWidth = 0;
    double pairs = 0;        ///< Of a query and a key that it sees, in one head.
    std::int64_t tokens = 0; ///< The keys that are read.

    std::optional<std::size_t> inputFor(Role role) const;
    std::int64_t keysSeenBy(const Sequence &sequence, std::int64_t query) const
    {
        return causal ? sequence.keys - (sequence.firstQuery + sequence.queries - 1 - query)
                      : sequence.keys;
    }
};

struct Reshape {};
/// Repeats the dimensions of extent 1.
struct Expand {};

struct Permute {
    Shape order;
};
struct Narrow {
    int dim = 0;
    std::int64_t start = 0;
};
struct Flip {
    Shape dims;
};
/// A copy into row-major order, where the input is not so already.
struct Contiguous {};

} // namespace op

using Primitive =
    std::variant<op::Source, op::Ramp, op::Mask, op::Given, op::Pointwise, op::Reduce, op::Scan,
                 op::Gather, op::Sort, op::Histogram, op::Matmul, op::ScaledMatmul, op::Convolution,
                 op::Pool, op::Concat, op::Attention, op::SequenceAttention, op::Reshape,
                 op::Expand, op::Permute, op::Narrow, op::Flip, op::Contiguous>;

struct Node {
    std::string label; ///< The operator as the recipe spells it, or a source's name.
    Primitive operation;
    std::vector<NodeId> inputs;
    Shape shape;
    DataType type = DataType::Fp32;
    /// PyTorch eager writes it to memory. The others are views, or live inside one kernel.
    bool stored = false;
    /// The operator that it is part of, if our kernels for that work differently from PyTorch's.
    std::string unlikeEager;

    template <typename Kind> const Kind *as() const { return std::get_if<Kind>(&operation); }
    /// Whether it only rearranges its input.
    bool isView() const;
    std::int64_t bytes() const { return bytesOf(type, elementCount(shape)); }
};

/// A workload at one size. Each node comes after its inputs.
struct Graph {
    std::vector<Node> nodes;
    NodeId output = 0;
    std::vector<NodeId> furtherOutputs;
    std::vector<std::string> assumptions; ///< What its recipe takes for granted, in words.

    std::vector<NodeId> outputs() const;

    const Shape &outputShape() const { return nodes[output].shape; }
    const Node &input(const Node &node, std::size_t index) const
    {
        return nodes[node.inputs[index]];
    }
    /// Of products and convolutions, counting a multiply-add as two.
    double flops() const;
    double flops(const Node &node) const;
    /// Reading once what is used of each input and parameter, and writing each output once.
    std::int64_t minimumBytes() const;
    /// The bytes of a source that a node reads at least.
    std::int64_t bytesRead(const Node &node, std::size_t input) const;
    /// The part that computes `last` from the `given` nodes, with the same node numbers.
    Graph between(const std::vector<NodeId> &given, NodeId last) const;

    /// Whether a node is a `Kind`, of `type` where that is given.
    template <typename Kind> bool has(std::optional<DataType> type = {}) const
    {
        return std::ranges::any_of(nodes, [&](const Node &node) {
            return node.as<Kind>() && node.type == type.value_or(node.type);
        });
    }
};

/// Builds a visitor from lambdas.
template <typename... Cases> struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases> Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace ks
