#pragma once

#include "cuda/recipe/graph/region.h"

namespace ks {

/// What the CPU reference takes for a part of the output.
struct ReferenceCost {
    double work = 0;        ///< In multiply-adds; other operators are weighted to match.
    std::int64_t bytes = 0; ///< An upper bound.
};
ReferenceCost referenceCost(const Graph &graph, const Box &outputBox);
ReferenceCost referenceCost(const Graph &graph);

/// Returns the parts of the output to check, each within `work` if possible: the whole, or the
/// first, a middle and the last slice.
std::vector<Box> boxesToCheck(const Graph &graph, double work);

} // namespace ks
