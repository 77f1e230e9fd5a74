#pragma once

// What one fused kernel computes, and how its threads share the work. It is plain data, from which
// kernels/generator writes CUDA C++. docs/recipes.md explains the whole mechanism.

#include "cuda/recipe/graph/graph.h"

namespace ks::fusion {

inline constexpr int maxOperands = 12;
inline constexpr int maxReductions = 3;
/// This bounds the registers that a kernel takes, and the time to compile it.
inline constexpr int maxComputedValues = 64;

/// A *row* is the input of one reduction, or without a reduction one vector of results. It is
/// processed in *steps*, each of which is one vector: `width` elements that are adjacent in memory.
struct Tiling {
    /// Whether vectors lie along the reduced dimensions. Otherwise a vector holds one element each
    /// of `width` neighbouring rows, which count as one.
    bool alongRows = false;
    bool reduces = false;
    int width = 1;
    int threads = 256;
    int lanes = 1;               ///< Adjacent threads that take adjacent rows.
    int members = 1;             ///< Threads that share a row, `lanes` apart.
    std::int64_t splits = 1;     ///< Blocks that share a row.
    std::int64_t iterations = 1; ///< Steps for each thread, or rows where nothing is reduced.
    int inFlight = 1;            ///< Iterations whose loads are issued together.
    /// A row's index and a step's index unravel into these extents, innermost first.
    Shape rowExtents, stepExtents;

    std::int64_t rows() const { return elementCount(rowExtents); }
    std::int64_t steps() const { return elementCount(stepExtents); }
    std::int64_t rowsPerBlock() const { return reduces ? threads / members : threads * iterations; }
    std::int64_t rowBlocks() const { return divideUp(rows(), rowsPerBlock()); }
    /// Returns how many results a thread accumulates at once.
    int results() const { return alongRows ? 1 : width; }
};

/// A tensor in memory, or values that follow from an element's place alone.
struct Operand {
    static constexpr int noTensor = -1;

    int tensor = noTensor; ///< An index into the step's inputs, followed by its outputs.
    DataType type = DataType::Fp32;
    /// These count elements. `elementStride` leads from one element of a vector to the next.
    std::int64_t offset = 0;
    Shape rowStrides, stepStrides;
    std::int64_t elementStride = 0;
    /// If `span` is not 0, a vector is read or written whole, as part of `span` adjacent elements.
    /// These start `phase` elements before the vector's first.
    int span = 0;
    int phase = 0;
};

/// A float at each element that the kernel visits.
struct Value {
    enum class Kind : std::uint8_t { Load, Ramp, Mask, Gather, Apply, Round, Statistic, Scan };

    Kind kind = Kind::Load;
    std::vector<int> inputs; ///< Indices of earlier values.
    int operand = 0;         ///< Used by Load, Ramp, Mask and Gather.
    Primitive operation;
    DataType type = DataType::Fp32;
    std::int64_t indexStride = 0; ///< Used by Gather only.
    /// A Statistic comes from this stage, and `which` picks one of that stage's two results.
    int stage = 0, which = 0;
    bool held = false;     ///< It stays in registers for later stages.
    bool onDemand = false; ///< This load is issued only for the elements that are kept.
};

/// How a stage reduces its values, and the two statistics that this gives.
enum class Fold : std::uint8_t {
    None,
    Sum,
    Extreme,
    ExtremePlace, ///< The extreme, and where it first occurs.
    Moments,      ///< The mean, and the inverse deviation.
    Exponentials  ///< The maximum, and the sum of exp(x − maximum).
};

/// A thread needs this many floats for the state of the largest fold.
inline constexpr int foldSize = 3;

/// One pass over a row. It folds its targets, or else stores them.
struct Stage {
    Fold fold = Fold::None;
    std::vector<int> targets;
    std::vector<int> destinations; ///< An operand for each target that is stored.
    std::vector<int> computed;     ///< The values that it works out, in order.
    bool once = false;             ///< The stage works on a row's results, not on its elements.
    float scale = 1; ///< The factor for a sum, or −1 to turn a maximum into a minimum.
    float epsilon = 0;
};

struct Kernel {
    Tiling tiling;
    std::vector<Operand> operands;
    std::vector<Value> values;
    std::vector<Stage> stages;

    /// Split rows combine in global memory: a counter for each row block, then the partial results.
    std::int64_t scratchBytes() const
    {
        const std::int64_t partials =
            tiling.splits * tiling.rowsPerBlock() * tiling.results() * foldSize;
        return tiling.splits > 1 ? 4 * tiling.rowBlocks() * (1 + partials) : 0;
    }
};

} // namespace ks::fusion
