#include "models/base/text.h"
#include "models/manifest/writing.h"
#include "models/rerun/engines/torch/needs.h"
#include "models/rerun/engines/torch/planners.h"
#include "models/rerun/plan/suite_choice.h"

namespace ks {
namespace {

/// How to run the very code that a run reported.
struct Replayable {
    wire::Replay replay; ///< With its problem, digest and mode.
    const Problem *atTodaysSize = nullptr;
};

/// How to replay the run, or a sentence that says why that cannot be done.
std::variant<Replayable, QString> findReplay(const Run &run)
{
    const Operation operation = run.workload().suiteCases > 0 ? Operation() : run.operation();
    for (const ProblemSet *set : problemSets()) {
        if (set->form() != wire::Form::Model)
            continue;
        Replayable found{
            {.problem = set->pathOf(operation), .sourceDigest = operation.reference.digest}};
        wire::Replay &replay = found.replay;
        if (const std::optional<std::string> path = set->pathOfUnknownSize(operation)) {
            found.atTodaysSize = set->problemAt(*path);
            replay.problem = *path;
            replay.sourceDigest = found.atTodaysSize ? found.atTodaysSize->source.toString() : "";
        }
        if (replay.problem.empty() || replay.sourceDigest.empty())
            continue;
        if (const QString types = run.text(run.workload().dtypes);
            types.contains("fp16") || types.contains("bf16"))
            return Text::tr(
                "The PyTorch engine runs a problem in fp32, and this run was in 16 bits.");
        const Implementation code = run.manifestOf(run.implementation());
        if (!set->isEntryPoint(code.symbol) || !set->readMode(code, replay) ||
            (!code.sourceDigest.empty() && code.sourceDigest != replay.sourceDigest))
            return Text::tr("The PyTorch engine replays a problem's own model, eager or under "
                            "torch.compile, and this run is not known to be of either.");
        return found;
    }
    return Text::tr("The manifests do not say which file of its problem was timed.");
}

/// Sends only the sizes that differ from the problem file's own, or that the user changed.
void chooseReplaySizes(RerunPlan &plan, const Run &run, const Sizes &wanted)
{
    const Case only = run.manifestOf(run.workload()).cases.front();
    Sizes reported(only.axes.begin(), only.axes.end());
    for (const auto &[name, value] : only.scalars) {
        if (value == std::floor(value) && std::abs(value) < 0x1p53)
            reported[name] = static_cast<std::int64_t>(value);
    }
    const Problem *own =
        problemWithOperation(run.catalog().operations[run.workload().operation.value_or(0)].digest);
    for (const auto &[name, size] : reported) {
        if (!own || !own->figures.contains(name) ||
            own->figures.at(name) != static_cast<double>(size))
            plan.request.sizes[name] = size;
    }
    for (const auto &[name, size] : wanted) {
        if (!reported.contains(name) || reported.at(name) != size)
            plan.changedSizes[name] = plan.request.sizes[name] = size;
    }
}

/// The reported implementation's manifest, with today's source if the reported size is unknown.
Contender reportedCode(const Run &run, const Problem *atTodaysSize)
{
    auto manifest =
        nlohmann::json::parse(run.catalog().manifests.read(run.implementation().manifest));
    if (atTodaysSize)
        manifest["spec"]["source"] = atTodaysSize->set->sourceOf(*atTodaysSize);
    return {Method::Kind::Replay, "PyTorch", manifest};
}

} // namespace

bool isReplayableModel(const Run &run)
{
    return std::holds_alternative<Replayable>(findReplay(run));
}

void planModel(RerunPlan &plan, wire::Replay &replay, const Run &run, const ProblemSet &set,
               const RerunOptions &options)
{
    const std::variant<Replayable, QString> result = findReplay(run);
    if (const auto *missing = std::get_if<QString>(&result))
        throw PlanError{*missing};
    const auto &found = std::get<Replayable>(result);
    chosenCases(ScoreRule::Last, 1, options);
    replay = found.replay;
    chooseReplaySizes(plan, run, options.sizes);
    plan.atTodaysSize = found.atTodaysSize;
    // The reported code is its own reference, so only a candidate is checked.
    plan.timed = reportedCode(run, found.atTodaysSize);
    if (options.code == Code::Reference && !replay.backend.empty()) {
        replay.backend = replay.mode = "";
        plan.timed.kind = Method::Kind::Reference;
        nlohmann::json spec = plan.timed.manifest["spec"];
        spec["callable"]["interface"] = "torch_eager";
        plan.timed.manifest =
            makeManifest(Kind::Implementation, "reference", "PyTorch eager", spec);
    }
    plan.details["code"] = plan.timed.kind == Method::Kind::Reference ? "reference" : "reported";
    plan.description.add("PyTorch",
                         replay.backend.empty()
                             ? "eager"
                             : "torch.compile, " +
                                   toQString(replay.backend + ' ' + replay.mode).trimmed());

    const QString &named = options.target.kernelBench;
    const bool isHere = options.target.isLocal();
    const std::optional<FoundProblem> problem =
        findProblem(set, replay.problem, options.problemFolders + QStringList(isHere ? named : ""));
    if (!isHere && !named.isEmpty() && (!problem || problem->wasFetched)) {
        // It lies on the runner's machine.
        replay.checkout = named.toStdString();
        plan.description.add(Text::tr("checkout"), named);
    } else if (problem) {
        sendProblem(plan, replay, set, *problem);
        addNeedsOf(problem->reference, replay.needs);
    } else {
        plan.wants.problems = &set;
    }
    if (replay.backend == "inductor")
        replay.needs.tools = {plan.onCpu() ? "c++" : "cc", "Python.h"};
}

} // namespace ks
