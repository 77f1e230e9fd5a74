#include "models/rerun/engines/native/binding.h"

#include "models/base/text.h"
#include "models/rerun/engines/native/matcher.h"
#include "models/rerun/plan/plan.h"

namespace ks {
namespace {

std::vector<RecipeBook::Entry> candidatesFor(const Catalog &catalog,
                                             const OperationEntry &operation)
{
    // The manifests of known problems say too little about their work for a family's recipe.
    if (problemWithOperation(operation.digest))
        return catalog.recipes->candidates(operation.digest);
    return catalog.recipes->candidates(operation.digest, catalog.strings[operation.title],
                                       catalog.strings[operation.family]);
}

Fact withHowToAddOne(const Fact &missing)
{
    return {Fact::Sentences, missing, Fact(Fact::HowToAddRecipe, RecipeBook::userFolder())};
}

Expected<Binding> bindAtTodaysSize(const Catalog &catalog, const ProblemSet &set,
                                   const std::string &path)
{
    const Problem *problem = set.problemAt(path);
    if (!problem)
        return Fact(Fact::ProblemIsGone, set.title(), path);
    const std::vector<RecipeBook::Entry> entries = catalog.recipes->candidates(problem->operation);
    if (entries.empty())
        return withHowToAddOne({Fact::NoRecipeForNetwork, problem->path});
    // A user's recipe may have other defaults than the problem.
    const Recipe &recipe = *entries.front().recipe;
    Sizes sizes;
    for (const auto &[name, value] : problem->figures) {
        if (recipe.size(name))
            sizes[name] = static_cast<std::int64_t>(value);
    }
    try {
        return Binding{recipe, {recipe.resolve(sizes)}, entries.front().isUsers, problem};
    } catch (const RecipeError &error) {
        return Fact(Fact::ImpossibleSizes, error.what());
    }
}

} // namespace

std::vector<int> Binding::scoredCases() const
{
    return ks::scoredCases(rule.value_or(ScoreRule::Mean), cases.size());
}

bool mayHaveRecipe(const Catalog &catalog, const WorkloadEntry &workload)
{
    return workload.operation &&
           (!candidatesFor(catalog, catalog.operations[*workload.operation]).empty() ||
            catalog.strings[workload.family] == unknownFamily);
}

Expected<Binding> bindRecipe(const RerunTask &task)
{
    const OwnProblem *problem = task.ownProblem();
    if (!problem)
        return bindRecipe(task.catalog(), task.workload());
    if (!problem->recipe)
        return Fact(Fact::ProblemNeedsTorch);
    return Binding{*problem->recipe, {problem->recipe->resolve()}, problem->recipeIsUsers};
}

Expected<Binding> bindRecipe(const Catalog &catalog, const WorkloadEntry &workload)
{
    if (!workload.operation)
        return Fact(Fact::NoWorkload);
    const OperationEntry &operation = catalog.operations[*workload.operation];
    const Problem *problem = problemWithOperation(operation.digest);
    if (!problem && !operation.manifest)
        return Fact(Fact::NoOperation);

    const Matcher matcher(catalog, workload, problem);
    for (const ProblemSet *set : problemSets()) {
        if (const std::optional<std::string> path = set->pathOfUnknownSize(matcher.operation()))
            return bindAtTodaysSize(catalog, *set, *path);
    }
    std::optional<Mismatch> nearest;
    Fact passedOver;
    for (const RecipeBook::Entry &entry : candidatesFor(catalog, operation)) {
        try {
            Binding binding = matcher.bind(entry);
            binding.passedOver = entry.isUsers ? Fact() : passedOver;
            return binding;
        } catch (const Mismatch &mismatch) {
            if (entry.isUsers)
                passedOver = mismatch.fact;
            if (!nearest || mismatch.stage > nearest->stage)
                nearest = mismatch;
        }
    }
    if (nearest)
        return nearest->fact;
    if (problem)
        return withHowToAddOne({Fact::NoRecipeForNetwork, problem->path});
    return withHowToAddOne(
        Fact(Fact::NoRecipeForFamily, toQString(catalog.strings[operation.family])));
}

} // namespace ks
