#include "models/base/text.h"
#include "models/rerun/description.h"
#include "models/rerun/engines/torch/needs.h"
#include "models/rerun/engines/torch/planners.h"
#include "models/rerun/plan/suite_choice.h"
#include "models/store/fetch/source_code.h"

#include <QFile>

namespace ks {
namespace {

/// Empty where the reported code can be had, or at least tried for.
QString whyNoReportedCode(const Run &run, const Implementation &code, const RerunOptions &options)
{
    if (code.sourceDigest.empty())
        return Text::tr("its source is not public");
    if (!isPython(code.language, code.fileName))
        return Text::tr("it is not Python");
    if (keptSource(code.sourceDigest))
        return {};
    if (!canFetchSource(run) || std::ranges::count(options.absentSources, code.sourceDigest) > 0)
        return Text::tr("its source could not be had");
    return {};
}

void useReportedCode(RerunPlan &plan, wire::Replay &replay, const Run &run,
                     const Implementation &code)
{
    const QString project = run.text(run.implementation().project);
    plan.timed = {
        Method::Kind::Replay, project.toStdString(),
        nlohmann::json::parse(run.catalog().manifests.read(run.implementation().manifest))};
    plan.check = {
        "problem reference", "problem_tolerance_and_spread",
        Text::tr(
            "The reported code's result differs from the reference's here, so it was not timed.")};
    plan.details["code"] = "reported";
    plan.description.add(Text::tr("code"),
                         Text::tr("as reported: %1").arg(run.implementationName()));
    replay.reportedSymbol = code.symbol;
    const QString architecture = run.text(run.environment().architecture);
    replay.needs.timedOn = architecture.isEmpty() ? code.architecture : architecture.toStdString();
    const std::optional<SourceCode> source = keptSource(code.sourceDigest);
    plan.wants.source = !source;
    if (!source)
        return;
    replay.reportedSource = source->content;
    replay.needs.architectures = architecturesOf(source->content, replay.needs.timedOn);
    const QString name = code.author.empty()
                             ? source->fileName
                             : Text::tr("%1 by %2").arg(source->fileName, toQString(code.author));
    // One that has no origin is the user's own candidate.
    if (!source->origin.isEmpty())
        plan.wants.agreement.push_back({name, source->origin, source->digest()});
}

void chooseCode(RerunPlan &plan, wire::Replay &replay, const Run &run, const ProblemSet &set,
                const std::string &reference, const RerunOptions &options)
{
    const Implementation code = run.manifestOf(run.implementation());
    const bool wasReference = Method::of(run).value_or(Method()).kind == Method::Kind::Reference;
    const QString whyNot = options.code == Code::Reference || wasReference
                               ? QString()
                               : whyNoReportedCode(run, code, options);
    if (options.code == Code::Reported && !whyNot.isEmpty())
        throw PlanError{
            Text::tr("The reported code cannot be replayed, as %1. The problem's reference can.")
                .arg(whyNot)};
    if (options.code != Code::Reference && !wasReference && whyNot.isEmpty()) {
        useReportedCode(plan, replay, run, code);
        return;
    }
    const char *symbol = set.form() == wire::Form::GpuMode ? "ref_kernel" : "run";
    plan.timed = {Method::Kind::Reference, set.title(),
                  manifestOfCode("Reference", reference, symbol)};
    plan.details["code"] = "reference";
    plan.description.add(
        Text::tr("code"),
        whyNot.isEmpty()
            ? Text::tr("the problem's reference")
            : Text::tr("the problem's reference in place of the reported code, as %1").arg(whyNot));
}

/// Which may hold the id of its workload in its source's list. The run's own goes first, as
/// workloads of the same sizes share one manifest.
QStringList namesOf(const Run &run)
{
    const auto nameIn = [&](TextRef manifest) {
        JsonParser parser;
        return toQString(
            parser.parse(run.catalog().manifests.read(manifest))["metadata"]["name"].text());
    };
    return {run.externalId(), nameIn(run.catalog().runs.manifest[run.row()]),
            nameIn(run.workload().manifest)};
}

void addPublishedCases(RerunPlan &plan, wire::Replay &replay, const Run &run, const ProblemSet &set,
                       const ProblemFiles &problem, const std::vector<Case> &all,
                       const std::vector<int> &numbers)
{
    const Operation operation = run.operation();
    for (const int number : numbers) {
        const Case &stated = all[number];
        const auto twins =
            std::ranges::count(std::span(all).first(number), stated.axes, &Case::axes);
        const std::string published = set.publishedCase(
            problem, {operation, stated, static_cast<int>(twins),
                      stated.id.empty() ? namesOf(run) : QStringList(toQString(stated.id))});
        replay.workloads.push_back(published);
        JsonParser parser;
        parser.parse(published)["inputs"].forEachMember([&](std::string_view, JsonValue input) {
            if (input["type"].text() != "safetensors")
                return;
            const QString path = toQString(input["path"].text());
            const QString file = plan.attachments[path.toStdString()] =
                recordedFile(set, problem, path);
            if (!QFile::exists(file) && !plan.wants.recorded.contains(path))
                plan.wants.recorded << path;
        });
    }
}

RerunPlan planOfCase(const RerunPlan &shared, const Case &stated, int number, const Run &run,
                     const Sizes &wanted)
{
    RerunPlan own = shared;
    own.caseNumber = number;
    own.request.sizes = {stated.axes.begin(), stated.axes.end()};
    Sizes reported = own.request.sizes;
    for (const Axis &axis : run.axes())
        reported.emplace(run.text(axis.name).toStdString(), axis.value);
    for (const auto &[name, size] : wanted) {
        if (!reported.contains(name) || reported.at(name) != size)
            own.changedSizes[name] = own.request.sizes[name] = size;
    }
    return own;
}

void planCases(RerunPlan &plan, const Run &run, const Workload &workload, ScoreRule rule,
               const std::vector<int> &numbers, const Sizes &wanted)
{
    const std::vector<int> scored = scoredCases(rule, workload.cases.size());
    const std::span<const Work> work = run.scoredWork();
    std::vector<RerunPlan> cases;
    for (const int number : numbers) {
        RerunPlan &own =
            cases.emplace_back(planOfCase(plan, workload.cases[number], number, run, wanted));
        const auto place =
            static_cast<std::size_t>(std::ranges::find(scored, number) - scored.begin());
        if (own.changedSizes.empty() && work.size() == scored.size() && place < work.size())
            own.work = work[place];
    }
    if (cases.size() == 1) {
        plan = cases.front();
    } else {
        for (const RerunPlan &each : cases) {
            plan.request.cases.push_back(each.request.sizes);
            plan.changedSizes.insert(each.changedSizes.begin(), each.changedSizes.end());
        }
    }
    if (!workload.isSuite)
        return;
    planAsSuite(plan, rule, workload.cases.size(), std::move(cases));
    for (const RerunPlan &each : plan.cases) {
        Sizes sizes = each.request.sizes;
        sizes.erase("seed");
        plan.description.add(Text::tr("case %1").arg(each.caseNumber), describeSizes(sizes));
    }
}

} // namespace

void planFunction(RerunPlan &plan, wire::Replay &replay, const Run &run, const ProblemSet &set,
                  const RerunOptions &options)
{
    const Workload workload = run.manifestOf(run.workload());
    const std::optional<ScoreRule> rule =
        workload.isSuite ? scoreRuleNamed(completedWorkloadOf(run).aggregation) : ScoreRule::Last;
    if (!rule)
        throw PlanError{Text::tr("It is unknown how this suite's cases make its score.")};
    const std::vector<int> numbers = chosenCases(*rule, workload.cases.size(), options);
    replay.form = set.form();
    replay.problem = set.pathOf(run.operation());
    const std::optional<FoundProblem> problem =
        findProblem(set, replay.problem, options.problemFolders);
    chooseCode(plan, replay, run, set, problem ? problem->reference : "", options);
    planCases(plan, run, workload, *rule, numbers, options.sizes);
    if (!problem) {
        plan.wants.problems = &set;
        return;
    }
    sendProblem(plan, replay, set, *problem);
    addPublishedCases(plan, replay, run, set, *problem, workload.cases, numbers);

    addNeedsOf(problem->reference, replay.needs);
    addNeedsOf(replay.reportedSource, replay.needs);
    for (const auto &[name, content] : problem->files) {
        if (name.ends_with(".py"))
            addNeedsOf(content, replay.needs);
    }
    if (replay.needs.architectures.empty())
        replay.needs.architectures = architecturesOfReference(problem->reference);
}

} // namespace ks
