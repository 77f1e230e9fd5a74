#pragma once

#include "cuda/recipe/graph/graph.h"
#include "cuda/recipe/parse/recipe.h"
#include "models/manifest/types.h"
#include "models/rerun/engines/native/binding.h"
#include "models/rerun/engines/native/recipe_book.h"

namespace ks {

/// Why a recipe is not certain to do what a workload does.
struct Mismatch {
    /// The later the stage, the nearer the recipe came.
    enum class Stage : std::uint8_t { Inputs, Axes, Types, Meaning, Figures };

    Stage stage = Stage::Inputs;
    Fact fact;
};

/// Holds recipes against one workload's manifests.
class Matcher {
public:
    /// `problem` is set if the operation is a known problem. Otherwise its manifest must be loaded.
    Matcher(const Catalog &catalog, const WorkloadEntry &workload, const Problem *problem);

    /// This is empty when matching a known problem.
    const Operation &operation() const { return m_operation; }
    /// Throws Mismatch.
    Binding bind(const RecipeBook::Entry &entry) const;

private:
    /// What the manifests state of one case.
    struct Stated {
        std::map<QString, Tensor> tensors;
        Sizes axes; ///< They include those that the operation fixes.
        Scalars scalars;
    };

    Binding bindCase(const Stated &stated, const Recipe &recipe, bool isPinned) const;
    void matchInputs(const Recipe &recipe, bool isPinned) const;
    DataType typeFor(const Recipe &recipe) const;
    void takeFigures(const Stated &stated, Binding &binding) const;
    void matchTensors(const Stated &stated, Binding &binding, const Graph &graph,
                      bool isPinned) const;
    void matchOutputs(const Stated &stated, const Binding &binding, const Graph &graph) const;

    const Problem *m_problem;
    Operation m_operation;
    std::vector<Stated> m_cases;
    std::optional<std::string> m_aggregation; ///< Only a suite has one.
    bool m_ruleIsInDoubt = false;
};

// Whether a recipe means what an operation does, beyond the names and sizes of its tensors. Both
// throw Mismatch.

/// A family and a signature say less than the words around them can.
void matchMeaning(const Operation &operation, const Recipe &recipe);

/// `isPinned` tells that the recipe names this very operation, and so may know its layouts better.
void matchLayouts(const Operation &operation, const std::map<QString, Tensor> &tensors,
                  const Recipe &recipe, bool isPinned);

bool takesMinifloats(const Recipe &recipe);

/// Returns the recipe in an operation's own names for its tensors, axes and scalars. It comes back
/// unchanged unless their order and pattern leave only one way to pair them.
Recipe inNamesOf(const Operation &operation, const Recipe &recipe);

} // namespace ks
