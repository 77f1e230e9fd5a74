#include "models/rerun/engines/torch/planners.h"
#include "models/store/fetch/source_code.h"

#include <QFile>

namespace ks {
namespace {

/// Returns nothing where the reported code can be had, or at least tried for.
std::optional<Fact> whyNoReportedCode(const Run &run, const Implementation &code,
                                      const RerunOptions &options)
{
    if (code.sourceDigest.empty())
        return Fact::SourceNotPublic;
    if (!isPython(code.language, code.fileName))
        return Fact::SourceNotPython;
    if (keptSource(code.sourceDigest))
        return {};
    if (!canFetchSource(run) || std::ranges::count(options.absentSources, code.sourceDigest) > 0)
        return Fact::SourceAbsent;
    return {};
}

void useReportedCode(RerunPlan &plan, wire::Replay &replay, const Run &run,
                     const Implementation &code)
{
    const QString project = run.text(run.implementation().project);
    plan.timed = {
        Method::Kind::Replay, project.toStdString(),
        nlohmann::json::parse(run.catalog().manifests.read(run.implementation().manifest))};
    plan.check = {"problem reference", "problem_tolerance_and_spread"};
    plan.entries.push_back({Fact::CodeLabel, {Fact::AsReported, run.implementationName()}});
    replay.reportedSymbol = code.symbol;
    const QString architecture = run.text(run.environment().architecture);
    replay.needs.timedOn = architecture.isEmpty() ? code.architecture : architecture.toStdString();
    const std::optional<SourceCode> source = keptSource(code.sourceDigest);
    plan.prerequisites.source = !source;
    if (!source)
        return;
    replay.reportedSource = source->content;
    replay.needs.architectures = architecturesOf(source->content, replay.needs.timedOn);
    const Fact name =
        code.author.empty() ? source->fileName : Fact(Fact::FileBy, source->fileName, code.author);
    // Code that has no origin is the user's own candidate.
    if (!source->origin.isEmpty())
        plan.prerequisites.consent.push_back({name, source->origin, source->digest()});
}

std::optional<Fact> chooseCode(RerunPlan &plan, wire::Replay &replay, const ProblemSet &set,
                               const std::string &reference, const PlanInput &input)
{
    Fact description = Fact::Reference;
    if (const std::optional<Run> &run = input.task.report();
        run && input.options.code != Code::Reference &&
        Method::of(*run).value_or(Method()).kind != Method::Kind::Reference) {
        const Implementation code = run->manifestOf(run->implementation());
        const std::optional<Fact> whyNot = whyNoReportedCode(*run, code, input.options);
        if (!whyNot) {
            useReportedCode(plan, replay, *run, code);
            return {};
        }
        if (input.options.code == Code::Reported)
            return Fact(Fact::CannotReplay, *whyNot);
        description = {Fact::ReferenceInstead, *whyNot};
    }
    const char *symbol = set.form() == wire::Form::GpuMode ? "ref_kernel" : "run";
    plan.timed = {Method::Kind::Reference, set.title(),
                  manifestOfCode("Reference", reference, symbol)};
    plan.entries.push_back({Fact::CodeLabel, description});
    return {};
}

/// Returns the names that may hold the workload's id in its source's list. The report's go first,
/// as workloads of the same sizes share one manifest.
QStringList namesOf(const RerunTask &task)
{
    const auto nameIn = [&](TextRef manifest) {
        JsonParser parser;
        return toQString(
            parser.parse(task.catalog().manifests.read(manifest))["metadata"]["name"].text());
    };
    QStringList names;
    if (const std::optional<Run> &run = task.report())
        names = {run->externalId(), nameIn(run->catalog().runs.manifest[run->row()])};
    return names << nameIn(task.workload().manifest);
}

void addPublishedCases(RerunPlan &plan, wire::Replay &replay, const RerunTask &task,
                       const ProblemSet &set, const ProblemFiles &problem,
                       const std::vector<Case> &all)
{
    const Operation operation = task.operation();
    for (const CasePlan &each : plan.cases) {
        const Case &stated = all[each.number];
        const auto earlierAlike =
            std::ranges::count(std::span(all).first(each.number), stated.axes, &Case::axes);
        const std::string published = set.publishedCase(
            problem, {operation, stated, static_cast<int>(earlierAlike),
                      stated.id.empty() ? namesOf(task) : QStringList(toQString(stated.id))});
        replay.workloads.push_back(published);
        JsonParser parser;
        parser.parse(published)["inputs"].forEachMember([&](std::string_view, JsonValue input) {
            if (input["type"].text() != "safetensors")
                return;
            const QString path = toQString(input["path"].text());
            const QString file = plan.attachments[path.toStdString()] =
                recordedFile(set, problem, path);
            if (!QFile::exists(file) && !plan.prerequisites.recorded.contains(path))
                plan.prerequisites.recorded << path;
        });
    }
}

void chooseSizes(RerunPlan &plan, const Workload &workload, const PlanInput &input)
{
    const std::vector<int> scored = scoredCases(plan.rule(), workload.cases.size());
    const std::span<const Work> work = scoredWorkOf(input.task.catalog(), input.task.workload());
    for (CasePlan &each : plan.cases) {
        const Axes &axes = workload.cases[each.number].axes;
        Sizes stated = each.sizes = {axes.begin(), axes.end()};
        stated.merge(input.task.axes());
        for (const auto &[name, size] : input.options.sizes) {
            if (!stated.contains(name) || stated.at(name) != size)
                each.changedSizes[name] = each.sizes[name] = size;
        }
        const auto place = std::ranges::find(scored, each.number);
        if (each.changedSizes.empty() && work.size() == scored.size() && place != scored.end())
            each.work = work[place - scored.begin()];
    }
}

} // namespace

std::optional<Fact> planFunction(RerunPlan &plan, wire::Replay &replay, const ProblemSet &set,
                                 const PlanInput &input)
{
    const RerunTask &task = input.task;
    const Workload workload = manifestOf(task.catalog(), task.workload());
    const std::optional<ScoreRule> rule =
        scoreRuleNamed(completedWorkloadOf(task.catalog(), task.workload()).aggregation);
    if (workload.isSuite && !rule)
        return Fact::UnknownScore;
    if (auto refusal = plan.chooseCases(rule, workload.cases.size(), input.options))
        return refusal;
    replay.form = set.form();
    replay.problem = set.pathOf(task.operation());
    const std::optional<FoundProblem> problem =
        findProblem(set, replay.problem, input.options.problemFolders);
    if (auto refusal = chooseCode(plan, replay, set, problem ? problem->reference : "", input))
        return refusal;
    chooseSizes(plan, workload, input);
    if (!problem) {
        plan.prerequisites.problems = &set;
        return {};
    }
    sendProblem(plan, replay, set, *problem);
    addPublishedCases(plan, replay, task, set, *problem, workload.cases);

    addRequirementsOf(problem->reference, replay.needs);
    addRequirementsOf(replay.reportedSource, replay.needs);
    for (const auto &[name, content] : problem->files) {
        if (name.ends_with(".py"))
            addRequirementsOf(content, replay.needs);
    }
    if (replay.needs.architectures.empty())
        replay.needs.architectures = architecturesOfReference(problem->reference);
    return {};
}

} // namespace ks
