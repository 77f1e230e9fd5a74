#include "cuda/wire/memory_plan.h"
#include "cuda/wire/packages.h"
#include "models/base/anonymous.h"
#include "models/base/text.h"
#include "models/manifest/writing.h"
#include "models/rerun/engines/engine.h"
#include "models/rerun/engines/torch/needs.h"
#include "models/rerun/engines/torch/planners.h"
#include "models/store/fetch/source_code.h"

#include <QRegularExpression>

namespace ks {
namespace {

void addCandidate(RerunPlan &plan, wire::Replay &replay, const ProblemSet &set,
                  const Candidate &candidate)
{
    if (!toQString(candidate.source)
             .contains(QRegularExpression(QString(R"(\b%1\b)").arg(set.solutionSymbol()))))
        throw PlanError{Text::tr("A kernel for a problem of %1 defines %2, and %3 does not.")
                            .arg(set.title(), set.solutionSymbol(), toQString(candidate.name))};
    const bool isModel = set.form() == wire::Form::Model;
    replay.candidateName = candidate.name;
    replay.candidateSource = candidate.source;

    plan.baseline = std::exchange(
        plan.timed, {Method::Kind::Candidate, usersProject,
                     manifestOfCode(candidate.title(), candidate.source,
                                    isModel ? "ModelNew.forward" : set.solutionSymbol())});
    plan.check = {isModel ? "PyTorch eager" : "problem reference",
                  isModel ? "scaled_allclose" : "problem_tolerance_and_spread",
                  Text::tr("The candidate's result differs from PyTorch's, so it was not timed.")};
    addNeedsOf(candidate.source, replay.needs);
}

/// A cache is named after all the code that can write to it. A candidate's starts as a copy of its
/// baseline's.
std::vector<std::string> cachesFor(const wire::Replay &replay)
{
    const auto nameFor = [&](const std::string &candidate) {
        const nlohmann::json code = {replay.files, replay.sourceDigest, replay.python,
                                     replay.reportedSource, candidate};
        return Digest::of({code.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)})
            .toString()
            .substr(digestPrefix.size());
    };
    if (replay.hasCandidate())
        return {nameFor(replay.candidateSource), nameFor({})};
    return {nameFor({})};
}

QString obstacleIn(const Wants &wants)
{
    if (wants.problems)
        return Text::tr("This problem of %1 is not on this machine yet.")
            .arg(wants.problems->title());
    if (wants.source)
        return Text::tr("The reported code has not been downloaded yet.");
    if (wants.downloads())
        return Text::tr("The recorded inputs have not been downloaded yet.");
    return wants.agreement.empty()
               ? QString()
               : Text::tr("It would run downloaded code, which you have not agreed to yet.");
}

void describeReplay(RerunPlan &plan, const wire::Replay &replay)
{
    Section &section = plan.description;
    section.entries.insert(section.entries.begin(), {Text::tr("problem"), plan.subject});
    QStringList needs;
    for (const std::string &architecture : replay.needs.architectures)
        needs << (architecture == "gfx" ? Text::tr("an AMD GPU") : toQString(architecture));
    needs = needs.isEmpty() ? needs : QStringList(needs.join(" / "));
    for (const std::string &package : replay.needs.packages) {
        if (wire::packageNamed(package))
            needs << toQString(package);
    }
    for (const std::string &name : replay.needs.tools)
        needs << toQString(name);
    for (const std::string &path : replay.needs.paths)
        needs << toQString(path);
    section.add(Text::tr("needs"), needs.join(", "));
    section.add(Text::tr("timed on"), toQString(replay.needs.timedOn));
    section.add("Python", replay.python.empty() ? Text::tr("one with PyTorch, found when it starts")
                                                : toQString(replay.python));
    section.add(Text::tr("sandbox"),
                replay.sandbox ? Text::tr("no network, no home folder, a read-only system")
                               : Text::tr("none: the code runs with your rights"));
    plan.details["problem"] = replay.problem;
    plan.details["sandbox"] = replay.sandbox;
    plan.cpuAdvice =
        Text::tr("PyTorch would run it on the CPU at full size. That can take very long, "
                 "and is not comparable with the report.");
}

/// The reported code itself, a problem's reference, or the user's code in turns with one of them;
/// see docs/pytorch.md.
class TorchEngine : public Engine {
public:
    const char *name() const override { return "torch"; }
    QString title() const override { return "PyTorch"; }
    bool makes(Method::Kind kind) const override { return kind >= Method::Kind::Replay; }

    QString refusal(const RerunOptions &options) const override
    {
        if (options.candidate && options.candidate->isCuda())
            return Text::tr("A .cu file needs the native engine, and a workload with a recipe.");
        return options.fit || !options.dumpFolder.isEmpty() || options.schedule
                   ? Text::tr("Fitting, dumps and schedules belong to the native engine.")
                   : QString();
    }

    void mark(Catalog &catalog, const Marking &marking) const override
    {
        // Whether a reference that is a function can stand in for any code of an operation.
        std::unordered_map<Index, bool> hasFunction;
        for (Row row = marking.added.firstRow; row < catalog.size() && !marking.onlyForWork;
             ++row) {
            ImplementationEntry &code = catalog.implementations[catalog.runs.implementation[row]];
            WorkloadEntry &workload = catalog.workloads[catalog.runs.workload[row]];
            if (code.isReference && (code.engines & marking.bit) == 0 &&
                isReplayableModel({catalog, row}))
                code.engines |= marking.bit;
            if (code.isReference || !workload.operation)
                continue;
            const auto [known, isNew] = hasFunction.try_emplace(*workload.operation);
            if (const ProblemSet *set =
                    isNew ? problemSetOf(Run(catalog, row).operation()) : nullptr)
                known->second = set->form() != wire::Form::Model;
            workload.engines |= known->second ? marking.bit : 0U;
        }
    }

    void complete(RerunPlan &plan, const Run &run, const RerunOptions &options,
                  const Hardware &hardware) const override
    {
        const ProblemSet *set = problemSetOf(run.operation());
        if (!set)
            throw PlanError{Text::tr("The PyTorch engine runs the problems of KernelBench, GPU "
                                     "MODE, FlashInfer-Bench and "
                                     "SOL-ExecBench, and this workload is not known to be one.")};
        wire::Request &request = plan.request;
        request.command = wire::Command::Replay;
        if (!plan.onCpu())
            plan.memory.flushBytes =
                flushBytesFor(request, hardware.device.value_or(wire::Device()));
        // A problem's own code sets the precision that it wants.
        request.tf32 = options.tf32;
        plan.protocolPrefix = "kernelscope_torch_";
        plan.traits.changesPrecision =
            options.tf32 != wire::Tf32::Default && options.tf32 != plan.reported.tf32;
        // Compiling a whole network says nothing for minutes.
        plan.silenceLimit = std::chrono::minutes(15);
        wire::Replay replay;
        try {
            (set->form() == wire::Form::Model ? planModel : planFunction)(plan, replay, run, *set,
                                                                          options);
        } catch (const ProblemError &error) {
            throw PlanError{error.cause};
        }
        replay.python = options.target.python.toStdString();
        replay.sandbox = options.sandbox;
        if (options.candidate)
            addCandidate(plan, replay, *set, *options.candidate);
        // These modules lie beside the code.
        std::erase_if(replay.needs.packages, [&](const std::string &name) {
            return name == "reference" || name == "submission" ||
                   replay.files.contains(name + ".py") ||
                   (plan.wants.problems && !wire::packageNamed(name));
        });
        replay.caches = cachesFor(replay);
        std::erase_if(plan.wants.agreement, [&](const ForeignCode &code) {
            return options.trusts || isAgreed(code.digest);
        });
        plan.obstacle = obstacleIn(plan.wants);
        plan.subject = toQString(replay.problem);
        if (const std::optional<double> ns = run.nanoseconds();
            ns && set->form() == wire::Form::Model && !plan.onCpu() && !plan.isAtAnotherSize())
            plan.duration = {*ns * (request.warmup + request.trials) * (plan.baseline ? 2 : 1),
                             Duration::Basis::ReportOnceCompiled};
        describeReplay(plan, replay);
        request.replay = std::move(replay);
    }
};

} // namespace

void sendProblem(RerunPlan &plan, wire::Replay &replay, const ProblemSet &set,
                 const FoundProblem &problem)
{
    std::string all;
    for (const auto &[name, content] : problem.files) {
        replay.files[name] = QByteArray::fromStdString(content).toBase64().toStdString();
        all += name + ' ' + replay.files[name] + '\n';
    }
    const Publication publication = set.publication();
    const QString published =
        Text::tr("%1 at %2").arg(publication.repository, publication.revision.left(7));
    plan.description.add(Text::tr("from"), problem.wasFetched ? published : problem.path);
    if (problem.wasFetched)
        plan.wants.agreement.push_back(
            {Text::tr("The problem %1 of %2").arg(toQString(replay.problem), set.title()),
             published + ", " + problem.path, Digest::of({all})});
}

const Engine &torchEngine()
{
    static const TorchEngine engine;
    return engine;
}

} // namespace ks
