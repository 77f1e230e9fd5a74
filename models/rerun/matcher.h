#pragma once

#include "cuda/recipe/graph.h"
#include "models/analysis/signature.h"
#include "models/rerun/binding.h"
#include "models/rerun/recipe_book.h"

namespace ks {

/// Why a recipe is not certain to do what a workload does.
struct Mismatch {
    /// The later the stage, the nearer the recipe came.
    enum class Stage : std::uint8_t { Inputs, Axes, Types, Meaning, Figures };

    Stage stage = Stage::Inputs;
    QString text;
};

/// Holds recipes against one workload's manifests.
class Matcher {
public:
    /// `problem` is the KernelBench problem of its operation, if that is one. If not, the
    /// operation's manifest must be loaded.
    Matcher(const Catalog &catalog, const WorkloadEntry &workload,
            const kernelbench::KnownProblem *problem);

    /// Empty for a KernelBench problem.
    const Signature &signature() const { return m_signature; }
    /// Throws Mismatch.
    Binding bind(const RecipeBook::Entry &entry) const;

private:
    void matchInputs(const Recipe &recipe) const;
    DataType typeFor(const Recipe &recipe) const;
    void matchMeaning(const Recipe &recipe) const;
    void matchLayouts(const Recipe &recipe) const;
    void takeFigures(Binding &binding) const;
    void matchTensors(const Binding &binding, const Graph &graph) const;
    void matchOutput(const Binding &binding, const Graph &graph) const;

    struct Tensor {
        QString dtype, shape;
    };

    const kernelbench::KnownProblem *m_problem;
    Signature m_signature;
    std::map<QString, Tensor> m_tensors;
    QStringList m_strided;
    Sizes m_axes; ///< With those that the operation fixes.
    Scalars m_scalars;
};

} // namespace ks
