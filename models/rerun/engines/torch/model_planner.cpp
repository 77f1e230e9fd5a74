#include "models/manifest/writing.h"
#include "models/rerun/engines/torch/planners.h"

namespace ks {
namespace {

/// How to run a problem's own model: as its report did, or else in eager mode.
struct Replayable {
    wire::Replay replay; ///< It has the problem, its digest and the mode.
    const Problem *atTodaysSize = nullptr;
};

Expected<Replayable> findReplay(const RerunTask &task)
{
    const Operation operation = task.workload().suiteCases > 0 ? Operation() : task.operation();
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
        if (const QString types = toQString(task.catalog().strings[task.workload().dtypes]);
            types.contains("fp16") || types.contains("bf16"))
            return Fact(Fact::Not32Bits);
        if (const std::optional<Run> &report = task.report()) {
            const Implementation code = report->manifestOf(report->implementation());
            if (!set->isEntryPoint(code.symbol) || !set->readMode(code, replay) ||
                (!code.sourceDigest.empty() && code.sourceDigest != replay.sourceDigest))
                return Fact(Fact::NotOwnModel);
        }
        return found;
    }
    return Fact(Fact::UnknownFile);
}

/// Sends only the sizes that differ from the problem file's own, or that the user changed.
void chooseReplaySizes(CasePlan &planned, const RerunTask &task, const Sizes &wanted)
{
    const Case only = manifestOf(task.catalog(), task.workload()).cases.front();
    Sizes stated(only.axes.begin(), only.axes.end());
    for (const auto &[name, value] : only.scalars) {
        if (value == std::floor(value) && std::abs(value) < 0x1p53)
            stated[name] = static_cast<std::int64_t>(value);
    }
    const Problem *own = problemWithOperation(
        task.catalog().operations[task.workload().operation.value_or(0)].digest);
    for (const auto &[name, size] : stated) {
        if (!own || !own->figures.contains(name) ||
            own->figures.at(name) != static_cast<double>(size))
            planned.sizes[name] = size;
    }
    for (const auto &[name, size] : wanted) {
        if (!stated.contains(name) || stated.at(name) != size)
            planned.changedSizes[name] = planned.sizes[name] = size;
    }
}

/// The reported code is its own reference, so only a candidate is ever checked.
TimedCode chooseModel(wire::Replay &replay, const Problem *atTodaysSize, const PlanInput &input)
{
    const std::optional<Run> &report = input.task.report();
    nlohmann::json manifest = report ? nlohmann::json::parse(report->catalog().manifests.read(
                                           report->implementation().manifest))
                                     : manifestOfCode("Reference", {}, "Model.forward");
    if (atTodaysSize)
        manifest["spec"]["source"] = atTodaysSize->set->sourceOf(*atTodaysSize);
    else if (!report)
        manifest["spec"]["source"] = {{"contentDigest", replay.sourceDigest}};
    if (report && (input.options.code != Code::Reference || replay.backend.empty()))
        return {Method::Kind::Replay, "PyTorch", manifest};
    replay.backend = replay.mode = "";
    manifest["spec"]["callable"]["interface"] = "torch_eager";
    return {Method::Kind::Reference, "PyTorch",
            makeManifest(Kind::Implementation, "reference", "PyTorch eager", manifest["spec"])};
}

} // namespace

bool isReplayableModel(const Run &run)
{
    return static_cast<bool>(findReplay(run));
}

std::optional<Fact> planModel(RerunPlan &plan, wire::Replay &replay, const ProblemSet &set,
                              const PlanInput &input)
{
    const RerunOptions &options = input.options;
    const Expected<Replayable> found = findReplay(input.task);
    if (!found)
        return found.error();
    if (std::optional<Fact> refusal = plan.chooseCases({}, 1, options))
        return refusal;
    CasePlan &only = plan.cases.front();
    chooseReplaySizes(only, input.task, options.sizes);
    replay = found->replay;
    plan.atTodaysSize = found->atTodaysSize;
    plan.timed = chooseModel(replay, found->atTodaysSize, input);
    const QString compiled = toQString(replay.backend + ' ' + replay.mode).trimmed();
    plan.entries.push_back(
        {QString("PyTorch"), compiled.isEmpty() ? QString("eager") : "torch.compile, " + compiled});
    if (const std::optional<double> ns = input.task.reportedNs();
        ns && !plan.onCpu() && !plan.isAtAnotherSize())
        only.duration = {*ns * (plan.request.warmup + plan.request.trials) *
                             (plan.candidate ? 2 : 1),
                         Duration::Basis::ReportOnceCompiled};

    const QString &named = options.target.kernelBench;
    const bool isHere = options.target.isLocal();
    const std::optional<FoundProblem> problem =
        findProblem(set, replay.problem, options.problemFolders + QStringList(isHere ? named : ""));
    if (!isHere && !named.isEmpty() && (!problem || problem->wasFetched)) {
        // The checkout lies on the runner's machine.
        replay.checkout = named.toStdString();
        plan.entries.push_back({Fact::CheckoutLabel, named});
    } else if (problem) {
        sendProblem(plan, replay, set, *problem);
        addRequirementsOf(problem->reference, replay.needs);
    } else {
        plan.prerequisites.problems = &set;
    }
    if (replay.backend == "inductor")
        replay.needs.tools = {plan.onCpu() ? "c++" : "cc", "Python.h"};
    return {};
}

} // namespace ks
