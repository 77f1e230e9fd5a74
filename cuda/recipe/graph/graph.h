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

    /// Returns how many input elements the window covers, with the gaps of dilation.
    std::int64_t span(std::size_t dim) const { return dilation[dim] * (size[dim] - 1) + 1; }
    /// Returns the same window over `rank` dimensions, with leading ones of size 1.
    Window widened(std::size_t rank) const;
};

enum class Reduction : std::uint8_t {
    Sum,
    Mean,
    Maximum,
    Minimum,
    ArgMaximum, ///< In a tie, the first index wins.
    ArgMinimum,
    InverseDeviation, ///< 1 / √(variance + epsilon)
    ExpSum            ///< The sum of exp(x − maximum)
};

using NodeId = int;

/// The primitives. Each operator of the notation is one or a few of them.
namespace op {

struct Source {
    bool parameter = false;
    RandomFill fill; ///< Indexed by an element's position in memory.
    Shape order;     ///< The dimensions, outermost in memory first. Empty for row-major.

    Shape stridesFor(const Shape &shape) const;
};

/// Each element is the sum of its indices, weighted by `steps`.
struct Ramp {
    Shape steps;
};
/// Dropout's mask is 0 where randomBits() lie below `threshold`, and 1 elsewhere.
struct Mask {
    std::uint32_t stream = 0;
    std::uint32_t threshold = 0;
};
/// Stands for values that a check supplies; see Graph::between().
struct Given {};

/// Inputs are broadcast. If a function of two values has only one input, `first` is the other.
struct Pointwise {
    Function function = Function::Identity;
    float first = 0;
    float second = 0;
    bool reversed = false; ///< The constant is the left side.
};
/// The reduced dimensions are in ascending order, and stay in the shape with extent 1.
struct Reduce {
    Reduction kind = Reduction::Sum;
    Shape dims;
    float epsilon = 0;
    /// If this is not 0, the input is known to repeat after this many steps along dimension 0.
    std::int64_t repeatsAfter = 0;
};
struct Scan {
    int dim = 0;
    bool product = false;
};
/// Picks, along `dim` of the first input, the elements whose indices the second input holds.
struct Gather {
    int dim = 0;
};

/// Sorts a one-dimensional input in ascending order.
struct Sort {};

/// Counts how often each of the 256 values of a byte occurs.
struct Histogram {};

/// Multiplies [..., m, k] by [..., k, n], with one batch dimension at most. Input 2 is a bias.
struct Matmul {
    float alpha = 1;
    /// If the inputs were widened from 8 or 4 bits, these are the originals: the left [..., m, k],
    /// the right [..., n, k], and then the scales of each, if they have any.
    std::vector<NodeId> narrow;
};

/// Replaces a narrow Matmul for which cuBLASLt has a mode. Its inputs are the Matmul's `narrow`.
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

    /// These are the inputs' roles. Each is an input of the workload; the first four are required.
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
        std::int64_t firstEntry = 0; ///< An index into the keys, or into the page table.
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
    std::int64_t keyWidth = 0; ///< Includes the width of the second key.
    std::int64_t valueWidth = 0;
    double pairs = 0;        ///< Counts the pairs of a query and a key that it sees, in one head.
    std::int64_t tokens = 0; ///< Counts the keys that are read.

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
/// Copies the input into row-major order, unless it is so already.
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
    /// PyTorch eager writes a stored node to memory. Others are views, or live inside one kernel.
    bool stored = false;
    /// This names the node's operator, if our kernels for it work differently from PyTorch's.
    std::string unlikeEager;

    template <typename Kind> const Kind *as() const { return std::get_if<Kind>(&operation); }
    /// Returns whether the node only rearranges its input.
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
    /// Counts the FLOPs of products, convolutions and attention, with a multiply-add as two.
    double flops() const;
    double flops(const Node &node) const;
    /// Counts one read of what is used of each input and parameter, and one write of each output.
    std::int64_t minimumBytes() const;
    /// Returns the fewest bytes that a node must read of one of its inputs.
    std::int64_t bytesRead(const Node &node, std::size_t input) const;
    /// Returns the part that computes `last` from the `given` nodes, with the same node numbers.
    Graph between(const std::vector<NodeId> &given, NodeId last) const;

    /// Returns whether any node is a `Kind`, and of `type` if that is given.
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
