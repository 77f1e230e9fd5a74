#include "models/rerun/result/assessment.h"

#include "models/analysis/floors/datasheets.h"

namespace ks {
namespace {

Likeness likenessOf(const Method &method, const TaskHarness &theirs)
{
    if (method.kind == Method::Kind::Replay)
        return Likeness::SameCode;
    if (method.kind != Method::Kind::Unfused || method.usersRecipe ||
        theirs.schedule != Schedule::Unfused)
        return Likeness::OtherCode;
    return method.hasOwnKernels ? Likeness::SameOperators : Likeness::SameLibraryCalls;
}

Estimate estimateOf(const RerunSummary &summary, std::vector<double> CaseSummary::*side,
                    const Measurement &measurement)
{
    const std::vector<double> &samples = summary.cases.front().*side;
    return allowingForLooks(summary.isScore() || samples.empty()
                                ? Estimate::fromSummary(measurement)
                                : Estimate::fromSamples(samples),
                            summary.method);
}

RerunFacts factsOf(const Run &reported, const RerunSummary &summary)
{
    const Method &method = summary.method;
    const Method earlier = Method::of(reported).value_or(Method());
    const TaskHarness theirs = RerunTask(reported).harness();
    const Measurement stated = reported.measurement();
    const bool hasTime = reported.nanoseconds() > 0;
    return {.reported = hasTime ? Estimate::fromSummary(stated).times(
                                      stated.metric.nanosecondsPerUnit().value_or(1))
                                : Estimate(),
            .rerun = estimateOf(summary, &CaseSummary::samplesNs, summary.measurement),
            .reportedGpu = exactGpuOf(reported).toStdString(),
            .gpu = summary.gpu.toStdString(),
            .reportedTimer = theirs.timerName,
            .timer = protocolNameOf(method.timer),
            .likeness = likenessOf(method, theirs),
            .onCpu = method.onCpu,
            .reportedOnCpu = earlier.onCpu,
            .otherSize = !method.changedSizes.isEmpty(),
            .otherPrecision = (method.changesPrecision || earlier.changesPrecision) &&
                              method.tf32 != earlier.tf32,
            .otherCacheState = theirs.cache && (theirs.cache == wire::Cache::Cold) != method.cold,
            .problemChanged = reported.flags().testFlag(Flag::ProblemChanged),
            .unreliableReport = reported.rank() == 0 && hasTime,
            .otherEngine = method.fellBack,
            .someCases = method.someCases,
            .emulated = method.emulated || earlier.emulated,
            .ruleIsInDoubt =
                !reported.isLocal() && reported.workload().suiteCases > 1 &&
                completedWorkloadOf(reported.catalog(), reported.workload()).aggregationIsInDoubt,
            .otherLaunching = !isLaunchedAlike(method, launchingOf(reported, theirs)),
            .failsOurCheck = method.failsOurCheck};
}

void addShares(Assessment &result, const RerunTask &task, const RerunSummary &summary)
{
    if (summary.method.onCpu || summary.meanNs() <= 0)
        return;
    if (const std::optional<Run> &report = task.report())
        result.reportedShare = report->shareOfLimit();
    const Datasheet *sheet = datasheetFor(summary.gpu);
    if (!sheet && summary.condition(wire::copyRateKey) > 0) {
        Datasheet &own = result.measuredRates.emplace(
            Datasheet{.gpu = summary.gpu, .bytesPerSecond = summary.condition(wire::copyRateKey)});
        for (std::size_t i = 0; i < precisionNames.size(); ++i)
            own.peaks[i] = summary.condition(wire::productRateKey(precisionNames[i]));
        sheet = &own;
    }
    std::vector<Work> cases = summary.work;
    for (Work &work : cases)
        work.precision = arithmeticOf(work, summary.method.tf32);
    if (const std::optional<Floor> floor =
            sheet ? Floor::of(cases, summary.rule, *sheet) : std::nullopt) {
        result.localFloor = floor;
        result.localShare = floor->ns() / summary.meanNs();
    }
}

void addBaseline(Assessment &result, const RerunSummary &summary, double margin)
{
    if (!summary.baseline || !summary.baseline->value)
        return;
    const Estimate baseline = estimateOf(summary, &CaseSummary::baselineNs, *summary.baseline);
    if (baseline.mean <= 0 || summary.meanNs() <= 0)
        return;
    const Ratio ratio =
        ratioOf(estimateOf(summary, &CaseSummary::samplesNs, summary.measurement), baseline);
    result.againstBaseline = ratio;
    result.baselineVerdict = verdictFor(ratio, margin);
}

/// Finds a published run of the same workload on the rerun's GPU, or else the one that was checked.
Run publishedOnItsGpu(const Run &reported, const RerunSummary &summary)
{
    const Catalog &catalog = reported.catalog();
    const auto isOnThatGpu = [&](const Run &run) {
        return !run.isLocal() &&
               isSameGpu(summary.gpu.toStdString(), exactGpuOf(run).toStdString());
    };
    if (isOnThatGpu(reported))
        return reported;
    for (const Group &group : catalog.groups) {
        const Run leader(catalog, catalog.order[group.members.first]);
        if (&leader.workload() == &reported.workload() && group.ranked > 0 && isOnThatGpu(leader))
            return leader;
    }
    return reported;
}

Placement placementOf(const Run &reported, const RerunSummary &summary)
{
    const Run member = publishedOnItsGpu(reported, summary);
    const Run leader(member.catalog(), member.groupMembers().front());
    const RerunFacts facts = factsOf(leader, summary);
    Placement placement{leader, facts.reported.mean, judge(facts, defaultMargin).obstacles,
                        facts.otherCacheState && !facts.onCpu};
    if (!placement.obstacles.empty() || placement.otherCacheState || summary.method.atTodaysSize)
        return placement;
    placement.rank = 1;
    placement.of = member.group().ranked + 1;
    for (const Row row : member.groupMembers().first(member.group().ranked))
        placement.rank += Run(member.catalog(), row).nanoseconds() <= summary.meanNs() ? 1 : 0;
    return placement;
}

} // namespace

Assessment assess(const RerunTask &task, const RerunSummary &summary, double margin)
{
    Assessment result;
    if (!summary.hasTime())
        return result;
    addShares(result, task, summary);
    addBaseline(result, summary, margin);
    const std::optional<Run> &report = task.report();
    if (report && summary.method.kind == Method::Kind::Candidate)
        result.placement = placementOf(*report, summary);
    if (!report || summary.method.atTodaysSize)
        return result;
    const RerunFacts facts = factsOf(*report, summary);
    const Judgement judgement = judge(facts, margin);
    result.verdict = judgement.verdict;
    result.ratio = judgement.ratio;
    result.obstacles = judgement.obstacles;
    result.likeness = facts.likeness;
    result.testsReport = judgement.testsReport && !report->isLocal();
    return result;
}

Method launchingOf(const Run &reported, const TaskHarness &theirs)
{
    return Method::of(reported).value_or(Method{.timer = theirs.timer.value_or(wire::Timer::Events),
                                                .queued = theirs.queuedBytes > 0,
                                                .callsPerSample = theirs.callsPerSample});
}

bool isLaunchedAlike(const Method &one, const Method &other)
{
    return one.callsPerSample == other.callsPerSample && one.queued == other.queued;
}

QString exactGpuOf(const Run &reported)
{
    if (!reported.environment().namesQueue)
        return reported.gpu();
    const std::optional<QueueCard> card =
        cardBehindQueue(reported.catalog(), reported.environment());
    return card && card->isCertain ? card->name : QString();
}

} // namespace ks
