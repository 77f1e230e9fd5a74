#pragma once

#include "cuda/recipe/parse/recipe.h"
#include "models/catalog/catalog.h"
#include "models/import/problem_set.h"

#include <QStringList>

namespace ks {

/// A recipe in the type and at the sizes of a workload.
struct Binding {
    Recipe recipe;
    std::vector<Sizes> cases; ///< In the manifest's order. A single workload has one.
    bool isUsers = false;
    /// Set where the workload's own size is unknown, and this problem's stands in.
    const Problem *atTodaysSize = nullptr;
    QStringList assumptions; ///< Such as scalars that the manifests do not give.
    QString passedOver; ///< Why a recipe of the user's was not taken in place of this bundled one.
    std::optional<ScoreRule> rule; ///< Set for a suite.
    bool ruleIsInDoubt = false;
    /// For its floor, where that is narrower than what the recipe computes in.
    Precision allowedArithmetic = Precision::Fp32;

    /// The numbers of the cases that its figure counts.
    std::vector<int> scoredCases() const;
};

/// A quick test that reads no manifest. Most workloads fail it.
bool mayHaveRecipe(const Catalog &catalog, const WorkloadEntry &workload);
/// The best recipe whose meaning for the workload is certain, or else a sentence that says exactly
/// what is missing. docs/recipes.md has the rules.
std::variant<Binding, QString> bindRecipe(const Catalog &catalog, const WorkloadEntry &workload);

} // namespace ks
