#pragma once

#include "cuda/recipe/parse/recipe.h"
#include "models/catalog/catalog.h"
#include "models/import/problem_set.h"
#include "models/rerun/plan/task.h"

namespace ks {

/// A recipe in the type and at the sizes of a workload.
struct Binding {
    Recipe recipe;
    std::vector<Sizes> cases; ///< In the manifest's order. A single workload has one.
    bool isUsers = false;
    /// The workload's own size is unknown, and this problem's stands in.
    const Problem *atTodaysSize = nullptr;
    std::vector<Fact> assumptions; ///< These include scalars that the manifests do not give.
    Fact passedOver; ///< Why a recipe of the user's was not taken in place of this bundled one.
    std::optional<ScoreRule> rule; ///< Only a suite has one.
    bool ruleIsInDoubt = false;
    /// The floor uses this precision, where it is narrower than what the recipe computes in.
    Precision allowedArithmetic = Precision::Fp32;

    /// Returns the numbers of the cases that its figure counts.
    std::vector<int> scoredCases() const;
};

/// A quick test that reads no manifest. Most workloads fail it.
bool mayHaveRecipe(const Catalog &catalog, const WorkloadEntry &workload);
/// Finds the best recipe whose meaning for the workload is certain, or else says exactly what is
/// missing. docs/recipes.md has the rules.
Expected<Binding> bindRecipe(const Catalog &catalog, const WorkloadEntry &workload);
/// Does the same for a task, whose problem may be the user's own.
Expected<Binding> bindRecipe(const RerunTask &task);

} // namespace ks
