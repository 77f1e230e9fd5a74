#pragma once

#include "cuda/wire/wire.h"
#include "models/manifest/digest.h"
#include "models/rerun/plan/candidate.h"

namespace ks {

/// A problem that no report names: a recipe, or a Python file of the user's; see docs/kernels.md.
/// Reading one runs nothing.
struct OwnProblem {
    QString address; ///< The file's absolute path, or the name of a recipe.
    std::string name, source;
    wire::SourceFiles neighbours;
    std::optional<wire::Form> form; ///< Only a Python file has one.
    /// A copy of one of KernelBench's problems may have both a form and a recipe.
    std::optional<Recipe> recipe;
    bool recipeIsUsers = false;

    static Expected<OwnProblem> read(const QString &address);

    bool isFile() const { return address.startsWith('/'); }
    /// This stays the same through edits and at other sizes, and does not reveal the path.
    Digest identity() const;
    /// This changes with every edit of the problem or of a neighbour.
    Digest contentDigest() const;
    /// Returns a contestant that is the reference under torch.compile. It needs a form.
    Candidate compiledReference() const;
};

} // namespace ks
