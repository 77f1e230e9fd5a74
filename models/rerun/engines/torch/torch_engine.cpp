#include "cuda/wire/packages.h"
#include "models/rerun/engines/native/binding.h"
#include "models/rerun/engines/torch/planners.h"
#include "models/rerun/plan/neighbours.h"
#include "models/store/fetch/source_code.h"

#include <QFile>
#include <QRegularExpression>

namespace ks {
namespace {

std::optional<Fact> addCandidate(RerunPlan &plan, wire::Replay &replay, const RerunTask &task,
                                 const Candidate &candidate)
{
    const bool isModel = replay.form == wire::Form::Model;
    const char *symbol = entryPointOf(replay.form);
    replay.candidateName = candidate.name;
    plan.check = {isModel || replay.isOwn ? "PyTorch eager" : "problem reference",
                  isModel || replay.isOwn ? "scaled_allclose" : "problem_tolerance_and_spread"};
    if (candidate.isCuda()) {
        if (bindRecipe(task))
            return Fact::CudaNeedsNative;
        plan.timeCandidate("run");
        return {};
    }
    if (candidate.neighbours.empty() &&
        !toQString(candidate.source).contains(QRegularExpression(QString(R"(\b%1\b)").arg(symbol))))
        return Fact(Fact::NoEntryPoint, replay.problem, symbol, candidate.name);
    replay.candidateSource = candidate.source;
    replay.candidateFiles = candidate.neighbours;
    plan.timeCandidate(isModel ? "ModelNew.forward" : symbol);
    replay.interprets = plan.onCpu() && candidate.usesTriton();
    addRequirementsOf(candidate.source, candidate.neighbours, replay.needs);
    // The interpreter builds no launcher.
    if (replay.interprets)
        replay.needs.tools.clear();
    return {};
}

/// A cache is named after all the code that can write to it. A candidate's starts as a copy of its
/// baseline's. The saves of one file share a sandbox, and so a cache, while a runner stands by.
std::vector<std::string> cachesFor(const wire::Replay &replay, const RerunOptions &options)
{
    const auto nameFor = [&](const nlohmann::json &candidate) {
        const nlohmann::json code = {replay.files, replay.sourceDigest, replay.python,
                                     replay.reportedSource, candidate};
        return Digest::of({code.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)})
            .toString()
            .substr(digestPrefix.size());
    };
    const std::optional<Candidate> &candidate = options.candidate;
    if (!candidate)
        return {nameFor("")};
    return {nameFor(options.standby ? nlohmann::json(candidate->path.toStdString())
                                    : nlohmann::json{candidate->source, candidate->neighbours}),
            nameFor("")};
}

/// Removes what only looks like a package that the machine must have.
void dropLocalModules(const RerunPlan &plan, wire::Replay &replay)
{
    std::erase_if(replay.needs.packages, [&](const std::string &name) {
        // Python itself names the line where a file of the user's imports something unknown.
        return name == "reference" || name == "submission" || replay.files.contains(name + ".py") ||
               ((plan.prerequisites.problems || replay.isOwn) && !wire::packageNamed(name));
    });
}

void describeReplay(RerunPlan &plan, const wire::Replay &replay)
{
    Fact needs = Fact::List;
    QStringList architectures;
    for (const std::string &architecture : replay.needs.architectures) {
        if (architecture == "gfx")
            needs.arguments.emplace_back(Fact::AmdGpu);
        else
            architectures << toQString(architecture);
    }
    needs.arguments.emplace_back(architectures.join(" / "));
    for (const auto *names : {&replay.needs.packages, &replay.needs.tools, &replay.needs.paths}) {
        for (const std::string &name : *names) {
            if (names != &replay.needs.packages || wire::packageNamed(name))
                needs.arguments.emplace_back(toQString(name));
        }
    }
    plan.entries.insert(plan.entries.begin(), {Fact::ProblemLabel, plan.subject});
    plan.entries.insert(
        plan.entries.end(),
        {{Fact::NeedsLabel, needs},
         {Fact::TimedOnLabel, toQString(replay.needs.timedOn)},
         {QString("Python"),
          replay.python.empty() ? Fact(Fact::AnyPython) : toQString(replay.python)},
         {Fact::SandboxLabel, replay.sandbox ? Fact::Sandboxed : Fact::NotSandboxed}});
    plan.details = {{"problem", replay.problem},
                    {"code", codeThatRan({plan.baseline.value_or(plan.timed).kind})},
                    {"sandbox", replay.sandbox}};
}

/// The reported code itself, a problem's reference, or the user's code in turns with one of them;
/// see docs/pytorch.md.
class TorchEngine : public Engine {
public:
    const char *name() const override { return "torch"; }
    QString title() const override { return "PyTorch"; }
    std::string protocolPrefix() const override { return "kernelscope_torch_"; }
    bool makes(Method::Kind kind) const override { return kind >= Method::Kind::Replay; }
    bool suits(const OwnProblem &problem, const RerunOptions &) const override
    {
        return problem.form.has_value();
    }

    Fact adviceForCpu(const RerunPlan &plan) const override
    {
        if (!plan.request.isTimed())
            return Fact::Interprets;
        return plan.request.replay && plan.request.replay->isOwn ? Fact::CpuRunsOwn
                                                                 : Fact::CpuRunsWhole;
    }

    std::optional<Fact> refusal(const RerunOptions &options) const override
    {
        if (options.fit || !options.dumpFolder.isEmpty() || options.schedule)
            return Fact::OptionsNeedNative;
        return {};
    }

    void mark(Catalog &catalog, Additions added, EngineBits bit, bool onlyForWork) const override
    {
        // Whether a reference that is a function can stand in for any code of an operation.
        std::unordered_map<Index, bool> hasFunction;
        for (Row row = added.firstRow; row < catalog.size() && !onlyForWork; ++row) {
            ImplementationEntry &code = catalog.implementations[catalog.runs.implementation[row]];
            WorkloadEntry &workload = catalog.workloads[catalog.runs.workload[row]];
            if (code.isReference && (code.engines & bit) == 0 && isReplayableModel({catalog, row}))
                code.engines |= bit;
            if (code.isReference || !workload.operation)
                continue;
            const auto [known, isNew] = hasFunction.try_emplace(*workload.operation);
            if (const ProblemSet *set =
                    isNew ? problemSetOf(Run(catalog, row).operation()) : nullptr)
                known->second = set->form() != wire::Form::Model;
            workload.engines |= known->second ? bit : 0U;
        }
    }

    std::optional<Fact> complete(RerunPlan &plan, const PlanInput &input) const override
    {
        const RerunOptions &options = input.options;
        const ProblemSet *set = problemSetOf(input.task.operation());
        const OwnProblem *own = input.task.ownProblem();
        if (!set && !own)
            return Fact::NotAProblem;
        plan.request.command = wire::Command::Replay;
        // A problem's own code sets the precision that it wants.
        plan.request.tf32 = options.tf32;
        plan.traits.changesPrecision =
            options.tf32 != wire::Tf32::Default && options.tf32 != input.harness.tf32;
        plan.queueIsFlush = plan.request.queuedBytes > 0;
        // Compiling a whole network says nothing for minutes.
        plan.silenceLimit = std::chrono::minutes(15);
        wire::Replay &replay = plan.request.replay.emplace();
        std::optional<Fact> refusal;
        try {
            refusal = own ? planOwnProblem(plan, replay, *own, options)
                          : (set->form() == wire::Form::Model ? planModel : planFunction)(
                                plan, replay, *set, input);
        } catch (const ProblemError &error) {
            refusal = error.cause;
        }
        if (!refusal && plan.candidate)
            refusal = addCandidate(plan, replay, input.task, *plan.candidate);
        if (refusal)
            return refusal;
        replay.python = options.target.python.toStdString();
        replay.sandbox = options.sandbox && !own;
        dropLocalModules(plan, replay);
        replay.caches = cachesFor(replay, options);
        std::erase_if(plan.prerequisites.consent, [&](const ForeignCode &code) {
            return options.trusts || isAgreed(code.digest);
        });
        plan.subject = toQString(replay.problem);
        describeReplay(plan, replay);
        return {};
    }

    Prerequisites prerequisitesOf(const RerunTask &task, const RerunOptions &options) const override
    {
        const Expected<RerunPlan> plan = planRerun(task, options);
        return plan ? plan->prerequisites : Prerequisites();
    }

    Readiness readiness(const RerunPlan &plan, const PythonLookup &lookUp) const override
    {
        return readinessOf(plan.request.replay.value_or(wire::Replay()), plan.device, lookUp);
    }

    /// One request says everything, and the worker tells its device on the way.
    Expected<wire::Request, RerunFailure> nextRequest(const RerunPlan &plan) const override
    {
        wire::Request request = plan.request;
        qint64 bytes = 0;
        for (const auto &[name, path] : plan.attachments) {
            QFile file(path);
            if (!file.open(QIODevice::ReadOnly))
                return RerunFailure{.fact = {Fact::Unreadable, path, file.errorString()}};
            bytes += file.size();
            if (bytes > mostRecordedBytes)
                return RerunFailure{.fact = Fact::InputsTooLarge};
            if (request.replay)
                request.replay->files[name] = file.readAll().toBase64().toStdString();
        }
        return request;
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
    const Fact published(Fact::AtRevision, publication.repository, publication.revision.left(7));
    plan.entries.push_back({Fact::FromLabel, problem.wasFetched ? published : problem.path});
    if (problem.wasFetched)
        plan.prerequisites.consent.push_back({{Fact::ProblemOf, replay.problem, set.title()},
                                              {Fact::List, published, problem.path},
                                              Digest::of({all})});
}

const Engine &torchEngine()
{
    static const TorchEngine engine;
    return engine;
}

} // namespace ks
