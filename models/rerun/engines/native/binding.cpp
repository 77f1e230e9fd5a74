#include "models/rerun/engines/native/binding.h"

#include "cuda/recipe/graph/build.h"
#include "models/base/text.h"
#include "models/rerun/engines/native/matcher.h"
#include "models/rerun/plan/suite_choice.h"

namespace ks {
namespace {

std::vector<RecipeBook::Entry> candidatesFor(const Catalog &catalog,
                                             const OperationEntry &operation)
{
    // Their manifests say too little about their work for a family's recipe.
    if (problemWithOperation(operation.digest))
        return catalog.recipes->candidates(operation.digest);
    return catalog.recipes->candidates(operation.digest, catalog.strings[operation.title],
                                       catalog.strings[operation.family]);
}

QString howToAddOne()
{
    return Text::tr("You can add a recipe of your own in %1.").arg(RecipeBook::userFolder());
}

QString noRecipeFor(const Problem &problem)
{
    return Text::tr(
               "There is no recipe for %1: the bundled ones cover levels 1 and 2, and this is a "
               "whole network.")
               .arg(toQString(problem.path)) +
           ' ' + howToAddOne();
}

std::variant<Binding, QString> bindAtTodaysSize(const Catalog &catalog, const ProblemSet &set,
                                                const std::string &path)
{
    const Problem *problem = set.problemAt(path);
    if (!problem)
        return Text::tr("%1 has no problem %2 today, so its work is unknown.")
            .arg(set.title(), toQString(path));
    const std::vector<RecipeBook::Entry> entries = catalog.recipes->candidates(problem->operation);
    if (entries.empty())
        return noRecipeFor(*problem);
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
        return Text::tr("These sizes are impossible: %1.").arg(error.what());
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

std::variant<Binding, QString> bindRecipe(const Catalog &catalog, const WorkloadEntry &workload)
{
    if (!workload.operation)
        return Text::tr("The workload's manifest is not loaded, so the work is unknown.");
    const OperationEntry &operation = catalog.operations[*workload.operation];
    const Problem *problem = problemWithOperation(operation.digest);
    if (!problem && !operation.manifest)
        return Text::tr("The operation's manifest is not loaded, so the work is unknown.");

    const Matcher matcher(catalog, workload, problem);
    for (const ProblemSet *set : problemSets()) {
        if (const std::optional<std::string> path = set->pathOfUnknownSize(matcher.operation()))
            return bindAtTodaysSize(catalog, *set, *path);
    }
    std::optional<Mismatch> nearest;
    QString passedOver;
    for (const RecipeBook::Entry &entry : candidatesFor(catalog, operation)) {
        try {
            Binding binding = matcher.bind(entry);
            binding.passedOver = entry.isUsers ? QString() : passedOver;
            return binding;
        } catch (const Mismatch &mismatch) {
            if (entry.isUsers)
                passedOver = mismatch.text;
            if (!nearest || mismatch.stage > nearest->stage)
                nearest = mismatch;
        }
    }
    if (nearest)
        return nearest->text;
    if (problem)
        return noRecipeFor(*problem);
    return Text::tr("There is no recipe for the family \"%1\".")
               .arg(toQString(catalog.strings[operation.family])) +
           ' ' + howToAddOne();
}

} // namespace ks
