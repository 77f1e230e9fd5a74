#include "models/rerun/binding.h"

#include "cuda/recipe/build.h"
#include "models/manifest/kernelbench_problems.h"
#include "models/parallel.h"
#include "models/rerun/matcher.h"
#include "models/rerun/work_of_graph.h"
#include "models/text.h"

namespace ks {
namespace {

std::vector<RecipeBook::Entry> candidatesFor(const Catalog &catalog,
                                             const OperationEntry &operation)
{
    // Their manifests say too little about their work for a family's recipe.
    if (kernelbench::problemWithOperation(operation.digest))
        return catalog.recipes->candidates(operation.digest);
    return catalog.recipes->candidates(operation.digest, catalog.strings[operation.title],
                                       catalog.strings[operation.family]);
}

QString howToAddOne()
{
    return Text::tr("You can add a recipe of your own in %1.").arg(RecipeBook::userFolder());
}

QString noRecipeFor(const kernelbench::KnownProblem &problem)
{
    return Text::tr(
               "There is no recipe for %1: the bundled ones cover levels 1 and 2, and this is a "
               "whole network.")
               .arg(toQString(problem.path)) +
           ' ' + howToAddOne();
}

std::variant<Binding, QString> bindAtTodaysSize(const Catalog &catalog, const std::string &path)
{
    const kernelbench::KnownProblem *problem = kernelbench::problemAt(path);
    if (!problem)
        return Text::tr("KernelBench has no problem %1 today, so its work is unknown.")
            .arg(toQString(path));
    const std::vector<RecipeBook::Entry> entries = catalog.recipes->candidates(problem->operation);
    if (entries.empty())
        return noRecipeFor(*problem);
    // A user's recipe may have other defaults than the problem.
    const Recipe &recipe = *entries.front().recipe;
    Sizes sizes;
    for (const auto &[name, value] : kernelbench::figuresOf(*problem)) {
        if (recipe.size(name))
            sizes[name] = static_cast<std::int64_t>(value);
    }
    try {
        return Binding{recipe, recipe.resolve(sizes), entries.front().isUsers, problem};
    } catch (const RecipeError &error) {
        return Text::tr("These sizes are impossible: %1.").arg(error.what());
    }
}

} // namespace

std::variant<Binding, QString> bindRecipe(const Catalog &catalog, const WorkloadEntry &workload)
{
    if (!workload.operation)
        return Text::tr("The workload's manifest is not loaded, so the work is unknown.");
    if (workload.suiteCases > 0)
        return Text::tr(
            "This run covers a suite of cases, so there is no single workload to rerun.");
    const OperationEntry &operation = catalog.operations[*workload.operation];
    const kernelbench::KnownProblem *problem = kernelbench::problemWithOperation(operation.digest);
    if (!problem && !operation.manifest)
        return Text::tr("The operation's manifest is not loaded, so the work is unknown.");

    const Matcher matcher(catalog, workload, problem);
    if (const std::optional<std::string> path =
            kernelbench::pathOfUnknownSize(matcher.signature().expression))
        return bindAtTodaysSize(catalog, *path);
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

QString whyNoRecipe(const Catalog &catalog, const WorkloadEntry &workload)
{
    const std::variant<Binding, QString> result = bindRecipe(catalog, workload);
    return std::holds_alternative<QString>(result) ? std::get<QString>(result) : QString();
}

void markRerunnable(Catalog &catalog, bool onlyForWork)
{
    const auto mark = [&](WorkloadEntry &workload) {
        // Most workloads have no candidate, and are spared the reading of their manifests.
        if (!workload.operation || (onlyForWork && workload.work.isKnown()) ||
            (candidatesFor(catalog, catalog.operations[*workload.operation]).empty() &&
             catalog.strings[workload.family] != kernelbench::unknownFamily))
            return;
        const std::variant<Binding, QString> result = bindRecipe(catalog, workload);
        const auto *binding = std::get_if<Binding>(&result);
        workload.hasRecipe = binding != nullptr;
        // A mistake in a user's recipe must not put a published run below its floor.
        if (binding && !workload.work.isKnown() && !binding->isUsers && !binding->atTodaysSize)
            workload.work = workOf(buildGraph(binding->recipe, binding->sizes));
    };
    inParallel(catalog.workloads.size(), 128, [&](std::size_t first, std::size_t end) {
        std::ranges::for_each(std::span(catalog.workloads).subspan(first, end - first), mark);
    });
}

} // namespace ks
