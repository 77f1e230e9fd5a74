#pragma once

#include "cuda/recipe/fusion/kernel.h"
#include "cuda/recipe/lower/card.h"
#include "cuda/recipe/lower/view.h"

namespace ks {

enum class Schedule : std::uint8_t { Unfused, Fused };

/// A copy with out[b, r, c] = in[b · batchStride + r + c · columnStride].
struct Transposition {
    Shape shape;
    std::int64_t batchStride = 0;
    std::int64_t columnStride = 0;
};

/// A convolution in which each output channel reads one input channel.
struct Depthwise {
    Window window;
};

/// One of CUB's algorithms over a whole tensor.
struct CubCall {
    enum class Kind : std::uint8_t { Sort, Histogram, Scan, Sum };
    Kind kind = Kind::Sort;
};

using Task =
    std::variant<fusion::Kernel, Transposition, Depthwise, op::Pool, op::Attention,
                 op::SequenceAttention, CubCall, op::Matmul, op::ScaledMatmul, op::Convolution>;

/// One launch of a kernel of ours, or one call of a library.
struct Step {
    std::string label;
    Task task;
    std::vector<StepTensor> inputs;
    std::vector<StepTensor> outputs;
    /// This counts each tensor once for each pass that reads or writes it. Caches can only lower
    /// that; what a library does inside is unknown.
    std::int64_t bytesMoved = 0;
    double flops = 0;
    /// This marks a product or a convolution that ends in a ReLU. A third input is its bias.
    bool relu = false;

    template <typename Kind> const Kind *as() const { return std::get_if<Kind>(&task); }
    bool isProduct() const { return as<op::Matmul>() || as<op::ScaledMatmul>(); }
    /// A product that does not need cuBLASLt goes to cuBLAS.
    bool callsBlasLt() const
    {
        return as<op::ScaledMatmul>() || (as<op::Matmul>() && (relu || inputs.size() == 3));
    }
    /// Returns whether cuDNN's graph can express this attention: in 16 bits, with one key cache.
    bool isAttentionForCudnn() const;
    /// Returns the step's scratch memory. For CUB this is a bound, as only the GPU has the figure.
    std::int64_t scratchBytes() const;
};

/// What a GPU is to do for a graph. Making it needs no GPU, so a plan can be shown anywhere.
struct Program {
    struct Buffer {
        std::int64_t elements = 0;
        DataType type = DataType::Fp32;
        std::optional<RandomFill> fill; ///< Set for inputs and parameters only.
        int allocation = 0;

        std::int64_t bytes() const { return bytesOf(type, elements); }
    };

    Schedule schedule = Schedule::Unfused;
    std::vector<Step> steps;
    std::vector<Buffer> buffers;
    /// These are sizes in bytes. Buffers that are never alive together share an allocation.
    std::vector<std::int64_t> allocations;
    std::vector<View> outputs;

    /// Gives each buffer an allocation, reusing those of buffers that nothing reads any more.
    void assignAllocations();
    /// Counts the tensors alone; planMemory() adds the rest.
    std::int64_t peakBytes() const;
    /// Returns whether an allocation holds an input or an output. Calls with tensors of their own
    /// share the other allocations.
    bool belongsToOneCall(int allocation) const;
    /// Returns what each further call with its own inputs and outputs adds to the peak.
    std::int64_t bytesOfOneCall() const;
    std::int64_t bytesMoved() const;

    /// Returns whether any step is something other than a call of cuBLAS or cuDNN.
    bool hasOwnKernels() const
    {
        return std::ranges::any_of(steps, [](const Step &step) {
            return !step.isProduct() && !step.as<op::Convolution>();
        });
    }

    /// Returns whether any step multiplies 8-bit or 4-bit floats in 16 bits.
    bool emulates() const
    {
        return std::ranges::any_of(steps, [](const Step &step) {
            return step.as<op::Matmul>() && !step.as<op::Matmul>()->narrow.empty();
        });
    }

    template <typename Kind> bool has() const
    {
        return std::ranges::any_of(steps, [](const Step &step) { return step.as<Kind>(); });
    }
};

/// Throws RecipeError for what no GPU could run.
Program lower(const Graph &graph, Schedule schedule, const Card &card = {});

} // namespace ks
