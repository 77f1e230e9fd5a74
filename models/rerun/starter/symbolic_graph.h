#pragma once

// A Graph holds a recipe at one size. This is the same graph with formulas of the sizes in place of
// its numbers. The formulas read the members of the starting file's `Problem p`.

#include "cuda/recipe/graph/graph.h"
#include "cuda/recipe/parse/recipe.h"
#include "models/rerun/starter/formula.h"

namespace ks::starter {

/// A tensor is a step's result. It is read by row-major index, so a reshape needs no step.
struct Tensor {
    std::size_t step = 0;
    std::string function; ///< The file gets a `float function(p, i)` that gives one element.
    Formulas shape;

    Formula read(const Formula &index) const { return function + "(p, " + index.text + ')'; }
    Formula readAt(const Formulas &place) const { return read(indexOf(place, shape)); }
};

struct SymbolicStep {
    /// A window has one of these for each dimension along which it slides.
    struct Slide {
        Formula size, stride, padding = 0, dilation = 1;
    };

    Node node; ///< Its numbers hold at one size only. Expand spreads scales over their blocks.
    std::vector<Tensor> inputs;
    Formulas shape;
    /// This is a Narrow's start, a convolution's groups, or a constant that depends on the sizes.
    std::optional<Formula> figure;
    std::vector<Slide> window;
    std::string name;
};

struct SymbolicGraph {
    struct Member {
        std::string type, name, value;
    };

    /// Gives the new member's name, which is as near to `wanted` as C++ allows, with `p.` in front.
    std::string addMember(const std::string &type, const std::string &wanted,
                          const std::string &value = {});

    std::vector<Member> members;
    std::vector<SymbolicStep> steps;
    std::vector<Tensor> outputs;
    std::vector<std::string> conditions; ///< The graph is right at all sizes that meet these.
};

/// Takes the structure that the recipe has at `sizes`. Throws RecipeError.
SymbolicGraph symbolicGraphOf(const Recipe &recipe, const Sizes &sizes);

/// Recipes are files too, so no text of theirs gets into the code as it is.
std::string identifierFor(const std::string &label);

} // namespace ks::starter
