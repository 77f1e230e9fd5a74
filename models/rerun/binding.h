#pragma once

#include "cuda/recipe/recipe.h"
#include "models/catalog/catalog.h"

#include <QStringList>

namespace ks {

namespace kernelbench {
struct KnownProblem;
}

/// A recipe in the type and at the sizes of a workload.
struct Binding {
    Recipe recipe;
    Sizes sizes;
    bool isUsers = false;
    /// Set where the workload's own size is unknown, and this problem's stands in.
    const kernelbench::KnownProblem *atTodaysSize = nullptr;
    QStringList assumptions; ///< Such as scalars that the manifests do not give.
    QString passedOver; ///< Why a recipe of the user's was not taken in place of this bundled one.
};

/// The best recipe whose meaning for the workload is certain, or else a sentence that says exactly
/// what is missing. docs/recipes.md has the rules.
std::variant<Binding, QString> bindRecipe(const Catalog &catalog, const WorkloadEntry &workload);
/// Empty where there is a recipe.
QString whyNoRecipe(const Catalog &catalog, const WorkloadEntry &workload);

/// Marks the workloads that have a recipe. Where one's work is unknown, a bundled recipe gives it.
/// With `onlyForWork`, no other is marked.
void markRerunnable(Catalog &catalog, bool onlyForWork = false);

} // namespace ks
