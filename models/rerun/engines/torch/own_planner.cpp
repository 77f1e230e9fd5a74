#include "models/rerun/engines/torch/planners.h"

namespace ks {

std::optional<Fact> planOwnProblem(RerunPlan &plan, wire::Replay &replay, const OwnProblem &problem,
                                   const RerunOptions &options)
{
    if (!problem.form)
        return Fact::RecipeNeedsCuda;
    if (std::optional<Fact> refusal = plan.chooseCases({}, 1, options))
        return refusal;
    // Manifests have the sizes' names in lower case.
    for (const auto &[name, size] : options.sizes)
        plan.cases.front().sizes[toQString(name).toLower().toStdString()] = size;
    replay.isOwn = true;
    replay.form = *problem.form;
    replay.problem = problem.name;
    wire::SourceFiles all = problem.neighbours;
    all[problem.name] = problem.source;
    for (const auto &[name, text] : all)
        replay.files["problem/" + name] = QByteArray::fromStdString(text).toBase64().toStdString();
    plan.entries.push_back({Fact::ProblemFilesLabel, listOfNeighbours(problem.neighbours)});

    const char *symbol = problem.form == wire::Form::Model ? "Model.forward" : "reference";
    plan.timed = {Method::Kind::Reference, usersProject,
                  manifestOfCode("Reference", problem.source, symbol)};
    addRequirementsOf(problem.source, problem.neighbours, replay.needs);
    return {};
}

} // namespace ks
