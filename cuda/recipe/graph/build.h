#pragma once

#include "cuda/recipe/graph/graph.h"
#include "cuda/recipe/parse/recipe.h"

namespace ks {

/// Builds the recipe's graph, with `sizes` in place of its defaults. Throws RecipeError.
Graph buildGraph(const Recipe &recipe, const Sizes &sizes = {});

} // namespace ks
