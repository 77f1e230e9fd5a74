#pragma once

#include "cuda/recipe/graph/call.h"
#include "cuda/recipe/parse/recipe.h"

namespace ks {

/// This is what one expression of a recipe gave.
struct Evaluation {
    Value value;
    /// A call's operator added the nodes from `first` up to, but not including, `last`.
    NodeId first = 0, last = 0;
};

/// This holds a graph, and tells which of the recipe's expressions led to each part of it.
struct EvaluatedRecipe {
    Graph graph;
    std::map<const Expression *, Evaluation> expressions; ///< The keys point into the recipe.
};

/// Works as buildGraph() does, and also throws RecipeError.
EvaluatedRecipe evaluateRecipe(const Recipe &recipe, const Sizes &sizes);

} // namespace ks
