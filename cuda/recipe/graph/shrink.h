#pragma once

#include "cuda/recipe/graph/graph.h"
#include "cuda/recipe/parse/recipe.h"

#include <functional>

namespace ks {

enum class ShrinkOrder : std::uint8_t {
    BatchFirst,  ///< Keeps each sample's work as it was for as long as possible.
    LargestFirst ///< Keeps every dimension above 1 for as long as possible, as a check wants.
};

/// Halves the recipe's shrinkable sizes, other than those in `fixed`, until `fits` accepts the
/// graph. Where that never happens, gives the smallest sizes that are still valid.
Sizes shrink(const Recipe &recipe, const Sizes &sizes, ShrinkOrder order,
             const std::function<bool(const Graph &)> &fits, const Sizes &fixed = {});
/// As shrink(), for a test that needs the sizes and not the graph.
Sizes shrinkSizes(const Recipe &recipe, const Sizes &sizes, ShrinkOrder order,
                  const std::function<bool(const Sizes &)> &fits, const Sizes &fixed = {});

} // namespace ks
