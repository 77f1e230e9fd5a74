#pragma once

#include "cuda/recipe/graph.h"
#include "cuda/recipe/view.h"

namespace ks {

enum class Schedule : std::uint8_t { Unfused, Fused };

/// One kernel launch or library call. A copy is an elementwise step with an empty chain.
struct Step {
    std::string label;
    Operation operation;
    std::vector<View> inputs;
    View output;
};

/// What a GPU is to do for a graph. Making it needs no GPU, so a plan can be shown anywhere.
struct Program {
    struct Buffer {
        std::int64_t elements = 0;
        std::optional<RandomFill> fill; ///< Set for inputs and parameters.
        int allocation = 0;
    };

    std::vector<Step> steps;
    std::vector<Buffer> buffers;
    /// Sizes in bytes. Buffers that are never alive together share one.
    std::vector<std::int64_t> allocations;
    View output;

    /// Without library workspaces, which only the libraries know.
    std::int64_t peakBytes() const;
};

Program lower(const Graph &graph, Schedule schedule);

} // namespace ks
