#include "models/present/rerun/plan_text.h"

#include "models/base/format.h"
#include "models/base/kernel_name.h"
#include "models/rerun/result/assessment.h"

namespace ks {
namespace {

template <typename Value> QString listOf(const std::map<std::string, Value> &values)
{
    QStringList parts;
    for (const auto &[name, value] : values) {
        if constexpr (std::is_same_v<Value, std::string>)
            parts << toQString(name) + ' ' + toQString(value);
        else
            parts << toQString(name) + ' ' + QString::number(value);
    }
    return parts.join(", ");
}

QString describeCheck(const wire::Check &check)
{
    const QString error = check.maxRelativeError
                              ? Text::tr("largest relative error %1, of %2 allowed")
                                    .arg(*check.maxRelativeError, 0, 'g', 2)
                                    .arg(check.tolerance, 0, 'g', 2)
                              : Text::tr("the output or the reference has NaN or infinity where "
                                         "the other has not, or a value is missing");
    QStringList scope;
    for (const wire::Notice &part : check.scope)
        scope << inWords(part);
    return (check.passed ? Text::tr("passed: %1; %2") : Text::tr("failed: %1; %2"))
        .arg(error, scope.join("; "));
}

QString describeMemory(const RerunPlan &plan, const wire::Memory &memory)
{
    const std::optional<std::int64_t> free = plan.freeBytes();
    const QString peak = formatBytes(memory.peakBytes());
    QStringList parts = {Text::tr("%1 at its peak; what is free is unknown").arg(peak)};
    if (free) {
        parts = {plan.fits() != false
                     ? Text::tr("%1 at its peak, of %2 free").arg(peak, formatBytes(*free))
                     : Text::tr("%1 at its peak, which does not fit in %2 free")
                           .arg(peak, formatBytes(*free))};
    }
    if (plan.fits() == false && memory.peakBytes() <= free)
        parts << Text::tr("the driver and the libraries need up to %1 more")
                     .arg(formatBytes(memory.reserveBytes));
    if (!memory.isKnown())
        parts << Text::tr(
            "the libraries' workspace comes on top, and is counted when the rerun starts");
    else if (memory.workspaceBytes() > 0)
        parts << Text::tr("the libraries' workspace is %1 of that")
                     .arg(formatBytes(memory.workspaceBytes()));
    return parts.join("; ");
}

QString describeDuration(const std::optional<Duration> &duration)
{
    if (!duration)
        return Text::tr("unknown");
    const std::array texts = {
        Text::tr("about %1 after the check, estimated from the reported time"),
        Text::tr("at least %1 after the check, by this GPU's datasheet"),
        Text::tr("about %1 after the check, estimated from the work"),
        Text::tr("about %1 after loading and compiling, estimated from the reported time"),
        Text::tr("roughly %1 after the check, estimated for our plain attention kernel")};
    return texts[static_cast<std::size_t>(duration->basis)].arg(formatNanoseconds(duration->ns, 2));
}

void addCases(Section &section, const RerunPlan &plan, const SuiteChoice &suite)
{
    QString score = suite.rule == ScoreRule::Geomean ? Text::tr("the geometric mean of %1 cases")
                    : suite.rule == ScoreRule::Mean  ? Text::tr("the mean of %1 cases")
                                                     : Text::tr("the last of %1 cases alone");
    section.add(Text::tr("score"), suite.isWhole
                                       ? score.arg(suite.total)
                                       : Text::tr("none, as not all the cases that count are run"));
    for (const CasePlan &each : plan.cases) {
        Sizes sizes = each.sizes;
        sizes.erase("seed");
        QStringList parts = {sizesLabel(sizes)};
        if (each.work.isKnown())
            parts << Text::tr("at least %1").arg(formatBytes(std::llround(each.work.bytes)));
        if (each.work.flops > 0)
            parts << formatFlops(each.work.flops);
        section.add(Text::tr("case %1").arg(each.number), parts.join(" · "));
    }
}

/// Says beforehand what will cost a rerun on a GPU its verdict, whichever GPU that is.
void addVerdictWarnings(Section &section, const Run &report, const RerunPlan &plan)
{
    if (report.flags().testFlag(Flag::ProblemChanged))
        section.add(Text::tr("verdict"),
                    Text::tr("none, as the problem was edited after the report"));
    if (const Method theirs = launchingOf(report, RerunTask(report).harness());
        !isLaunchedAlike(plan.method(), theirs))
        section.add(Text::tr("verdict"),
                    Text::tr("none, as the report was timed with %1").arg(describeTiming(theirs)));
}

QString describePhase(const wire::Phase &phase, const CaseOutcome &times,
                      const wire::Request &request)
{
    using enum wire::Stage;
    const bool isCandidate = phase.blame == wire::Blame::Candidate;
    if (phase.blame == wire::Blame::Reported && (phase.stage == Loading || phase.stage == Checking))
        return Text::tr("Loading and checking the reported code…");
    switch (phase.stage) {
    case Preparing: break;
    case Starting: return Text::tr("Starting PyTorch…");
    case Loading: return isCandidate ? Text::tr("Loading the candidate…") : Text::tr("Loading…");
    case Compiling: return Text::tr("Compiling…");
    case Checking: return isCandidate ? Text::tr("Checking the candidate…") : Text::tr("Checking…");
    case Warmup: return Text::tr("Warming up…");
    case Timing:
        return request.budget > 0
                   ? Text::tr("Timing: %1 so far").arg(times.samplesNs.size())
                   : Text::tr("Timing: %1 of %2").arg(times.samplesNs.size()).arg(request.trials);
    case Profiling: return Text::tr("Listing its kernels…");
    case Calibrating: return Text::tr("Measuring the GPU's own rates…");
    }
    return Text::tr("Allocating and planning…");
}

} // namespace

QString describeSize(const RerunTask &task, const RerunPlan &plan)
{
    if (const Sizes &sizes = plan.cases.front().sizes; task.ownProblem() && !sizes.empty())
        return sizesLabel(sizes, true);
    if (!plan.changedSizes().empty())
        return plan.changedSizesLabel();
    if (task.followsRerun())
        return Text::tr("as in the earlier rerun");
    if (plan.atTodaysSize)
        return Text::tr("today's, as the reported one is unknown");
    return task.report() ? Text::tr("as reported") : Text::tr("the problem's own");
}

QStringList assumptionsOf(std::span<const CasePlan> cases)
{
    QStringList all;
    for (const CasePlan &each : cases)
        all += eachInWords(each.assumptions);
    all.removeDuplicates();
    return all;
}

Section describePlan(const RerunTask &task, const RerunPlan &plan)
{
    const wire::Request &request = plan.request;
    Section section{Text::tr("Plan")};
    const auto addEntries = [&](std::span<const PlanEntry> entries) {
        for (const PlanEntry &entry : entries)
            section.add(inWords(entry.label), inWords(entry.value));
    };
    addEntries(std::span(plan.entries).first(plan.entries.empty() ? 0 : 1));
    if (plan.candidate && plan.baseline) {
        section.add(Text::tr("candidate"), toQString(plan.candidate->name));
        section.add(Text::tr("its files"), listOfNeighbours(plan.candidate->neighbours));
    }
    section.add(Text::tr("shape"), describeSize(task, plan));
    const std::optional<wire::Memory> memory = peakMemoryOf(plan.cases);
    if (memory)
        section.add(Text::tr("memory"), describeMemory(plan, *memory));
    if (const std::optional<Duration> duration = totalDurationOf(plan.cases);
        duration || (memory && request.budget == 0))
        section.add(Text::tr("duration"), describeDuration(duration));
    section.add(Text::tr("assumed"), assumptionsOf(plan.cases).join("; "));
    addEntries(plan.entries);
    if (plan.cases.size() == 1)
        addEntries(plan.cases.front().entries);
    if (plan.suite)
        addCases(section, plan, *plan.suite);
    if (const std::optional<Run> &report = task.report(); report && !plan.onCpu())
        addVerdictWarnings(section, *report, plan);
    QString timing =
        request.budget > 0
            ? Text::tr("until the result is clear or %1 s have passed, after %2 to warm up")
                  .arg(request.budget)
                  .arg(request.warmup)
            : Text::tr("%1 after %2 to warm up").arg(request.trials).arg(request.warmup);
    if (!request.isTimed())
        timing = Text::tr("none, as Triton's interpreter only checks it");
    if (!plan.onCpu()) {
        timing +=
            Text::tr(", %1 cache, TF32 %2")
                .arg(toQString(wire::toWord(request.cache)), toQString(wire::toWord(request.tf32)));
    }
    section.add(Text::tr("trials"), timing);
    if (!plan.onCpu())
        section.add(Text::tr("timer"), describeTiming(plan.method()));
    if (request.queuedBytes > 0)
        section.add(Text::tr("queued"),
                    (plan.queueIsFlush
                         ? Text::tr("%1 of random values before each trial, written into 512 MiB")
                         : Text::tr("%1 in the report; here the GPU is held back instead"))
                        .arg(formatBytes(request.queuedBytes)));
    if (request.cache == wire::Cache::Cold && !plan.onCpu() && !plan.queueIsFlush)
        section.add(
            Text::tr("flush"),
            plan.flushBytes > 0
                ? Text::tr("%1 written before each trial").arg(formatBytes(plan.flushBytes))
                : Text::tr("twice the GPU's L2 cache before each trial, on top of the memory"));
    return section;
}

QString describeActivity(const RerunJob &job)
{
    if (!job.runner().wasReached() && !job.place().target.isLocal()) {
        const QString remark = job.runner().lastRemark();
        return remark.isEmpty() ? Text::tr("Waiting for %1…").arg(job.place().label()) : remark;
    }
    const RerunOutcome &outcome = job.outcome();
    const std::optional<wire::Phase> &phase = job.phase();
    if (!phase || !outcome.plan)
        return Text::tr("Looking for the device…");
    const QString doing =
        describePhase(*phase, outcome.cases[job.currentCase()], outcome.plan->request);
    return outcome.cases.size() > 1 && outcome.device ? Text::tr("Case %1 of %2. %3")
                                                            .arg(job.currentCase() + 1)
                                                            .arg(outcome.cases.size())
                                                            .arg(doing)
                                                      : doing;
}

Section describeOutcome(const RerunTask &task, const RerunOutcome &outcome)
{
    Section section{Text::tr("Rerun")};
    for (const Fact &warning : outcome.warnings)
        section.add(Text::tr("warning"), inWords(warning));
    if (const std::optional<wire::Check> check = outcome.check())
        section.add(Text::tr("check"), describeCheck(*check));
    for (const Fact &note : outcome.notes)
        section.add(Text::tr("note"), inWords(note));
    if (outcome.device) {
        section.add(Text::tr("device"), describeDevice(*outcome.device));
        section.add(Text::tr("software"), listOf(outcome.device->versions));
    }
    section.add(Text::tr("conditions"), listOf(outcome.conditions));
    if (outcome.plan && outcome.device) {
        for (const Section::Entry &entry : describePlan(task, *outcome.plan).entries)
            section.add(entry.label, entry.text);
    }
    return section;
}

std::vector<Section> describeExtras(const RerunOutcome &outcome)
{
    Section compiler{.title = Text::tr("What the compiler said"), .isCode = true};
    for (const QString &line : outcome.compilerLog().split('\n', Qt::SkipEmptyParts))
        compiler.entries.push_back({{}, line});
    Section breakdown{outcome.onCpu()
                          ? Text::tr("Operators of one call on the CPU, apart from the samples")
                          : Text::tr("Kernels of one call, apart from the samples")};
    const std::vector<wire::KernelTime> kernels = outcome.kernels();
    double total = 0;
    for (const wire::KernelTime &kernel : kernels)
        total += kernel.launches * kernel.meanNs;
    for (const wire::KernelTime &kernel : kernels) {
        breakdown.entries.push_back(
            {formatPercent(total > 0 ? kernel.launches * kernel.meanNs / total : 0),
             QString("%1 × %2 · %3")
                 .arg(QString::number(kernel.launches), formatNanoseconds(kernel.meanNs),
                      shortKernelName(toQString(kernel.name)))});
    }
    std::vector<Section> sections = {compiler, breakdown};
    std::erase_if(sections, [](const Section &section) { return section.entries.empty(); });
    return sections;
}

QStringList describeOrigins(const std::vector<ForeignCode> &code)
{
    constexpr std::size_t mostFiles = 10;
    QStringList lines;
    for (const ForeignCode &each : std::span(code).first(std::min(code.size(), mostFiles)))
        lines << Text::tr("%1, from %2").arg(inWords(each.name), inWords(each.origin));
    if (code.size() > mostFiles)
        lines << Text::tr("Further files: %1.").arg(code.size() - mostFiles);
    return lines;
}

QString describeSandbox(bool isOn)
{
    return isOn ? Text::tr("It runs in a sandbox, with no network and none of your files.")
                : Text::tr("It runs without a sandbox, with all your rights.");
}

} // namespace ks
