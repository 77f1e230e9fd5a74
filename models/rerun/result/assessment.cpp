#include "models/rerun/result/assessment.h"

#include "models/analysis/floors/datasheets.h"
#include "models/analysis/verdicts/judgement.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/rerun/description.h"

namespace ks {
namespace {

Likeness likenessOf(const Method &method, const ReportedMethod &theirs)
{
    if (method.kind == Method::Kind::Replay)
        return Likeness::SameCode;
    if (method.kind != Method::Kind::Unfused || method.usersRecipe ||
        theirs.schedule != Schedule::Unfused)
        return Likeness::OtherCode;
    return method.hasOwnKernels ? Likeness::SameOperators : Likeness::SameLibraryCalls;
}

/// A suite's score has no samples of its own.
Estimate estimateOf(const std::vector<double> &samples, const Measurement &measurement)
{
    return samples.empty() ? Estimate::fromSummary(measurement) : Estimate::fromSamples(samples);
}

RerunFacts factsOf(const Run &reported, const RerunSummary &summary)
{
    const Method &method = summary.method;
    const Method earlier = Method::of(reported).value_or(Method());
    const ReportedMethod theirs = ReportedMethod::of(reported);
    const Measurement stated = reported.measurement();
    const bool hasTime = reported.nanoseconds() > 0;
    return {.reported = hasTime ? Estimate::fromSummary(stated).times(
                                      stated.metric.nanosecondsPerUnit().value_or(1))
                                : Estimate(),
            .rerun = estimateOf(summary.samplesNs, summary.measurement),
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
            .ruleIsInDoubt = !reported.isLocal() && reported.workload().suiteCases > 1 &&
                             completedWorkloadOf(reported).aggregationIsInDoubt,
            .otherLaunching = !isLaunchedAlike(method, launchingOf(reported, theirs)),
            .failsOurCheck = method.failsOurCheck};
}

QString describeObstacle(Obstacle obstacle, const Run &reported, const RerunSummary &summary)
{
    switch (obstacle) {
    case Obstacle::OnCpu: return Text::tr("this is a CPU run, and no GPU timing");
    case Obstacle::ReportedOnCpu: return Text::tr("the earlier rerun was a CPU run");
    case Obstacle::OtherSize:
        return Text::tr("it ran at another size (%1)").arg(summary.method.changedSizes);
    case Obstacle::SomeCases:
        return Text::tr("it ran only some of the cases that the score counts");
    case Obstacle::Emulated: return Text::tr("its narrow floats were emulated in 16 bits");
    case Obstacle::RuleInDoubt: return Text::tr("it is in doubt how the source combines the cases");
    case Obstacle::NoReportedTime: return Text::tr("the report has no time");
    case Obstacle::TooShortToTime: return Text::tr("the rerun was too short for the timer");
    case Obstacle::UnnamedGpu: return Text::tr("the report does not say exactly which GPU it used");
    case Obstacle::OtherGpu:
        return Text::tr("it ran on another GPU (%1, against %2)")
            .arg(summary.gpu, exactGpuOf(reported));
    case Obstacle::OtherPrecision:
        return Text::tr("it ran in another precision (TF32 %1)")
            .arg(toQString(wire::toWord(summary.method.tf32)));
    case Obstacle::ProblemChanged: return Text::tr("the problem was edited after the report");
    case Obstacle::UnreliableReport:
        return Text::tr("the report cannot be relied on, as %1")
            .arg(reported.exclusions().join(", "));
    case Obstacle::OtherEngine:
        return Text::tr("cuDNN could not use the engine that it would have chosen");
    case Obstacle::OtherTimer:
        return Text::tr("below %1 the timer can decide, and the report's is not known to be %2")
            .arg(formatNanoseconds(shortKernelNs), describe(summary.method.timer));
    case Obstacle::OtherLaunching:
        return Text::tr("it was timed with %1, and the report with %2")
            .arg(describeTiming(summary.method),
                 describeTiming(launchingOf(reported, ReportedMethod::of(reported))));
    }
    return {};
}

void addShares(Assessment &result, const Run &reported, const RerunSummary &summary)
{
    if (summary.method.onCpu || summary.meanNs() <= 0)
        return;
    result.reportedShare = reported.shareOfLimit();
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
            sheet ? Floor::of(cases, summary.rule, *sheet) : std::nullopt)
        result.localShare = floor->ns() / summary.meanNs();
}

void addBaseline(Assessment &result, const RerunSummary &summary, double margin)
{
    if (!summary.baseline || !summary.baseline->value)
        return;
    const Estimate baseline = estimateOf(summary.baselineNs, *summary.baseline);
    if (baseline.mean <= 0 || summary.meanNs() <= 0)
        return;
    const Ratio ratio = ratioOf(estimateOf(summary.samplesNs, summary.measurement), baseline);
    result.againstBaseline = ratio;
    result.baselineVerdict = verdictFor(ratio, margin);
}

/// A published run of the same workload on the rerun's GPU, or else the one that was checked.
Run boardFor(const Run &reported, const RerunSummary &summary)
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
    const Run board = boardFor(reported, summary);
    const Run leader(board.catalog(), board.groupMembers().front());
    const RerunFacts facts = factsOf(leader, summary);
    QStringList reasons;
    for (const Obstacle obstacle : judge(facts, defaultMargin).obstacles)
        reasons << describeObstacle(obstacle, leader, summary);
    if (facts.otherCacheState && !facts.onCpu)
        reasons << Text::tr("the cache was in another state");
    if (summary.method.atTodaysSize)
        reasons << Text::tr("the size at which the report was timed is unknown");
    if (!reasons.isEmpty())
        return {.sentence =
                    Text::tr("It cannot be placed on the board: %1.").arg(reasons.join("; "))};
    Placement placement{1, board.group().ranked + 1};
    for (const Row row : board.groupMembers().first(board.group().ranked))
        placement.rank += Run(board.catalog(), row).nanoseconds() <= summary.meanNs() ? 1 : 0;
    placement.sentence =
        Text::tr("It would stand at %1 of %2 on %3, with %4 the leader's time. Our harness timed "
                 "it, and not the board's own.")
            .arg(QString::number(placement.rank), QString::number(placement.of), leader.briefGpu(),
                 formatRatio(summary.meanNs() / facts.reported.mean));
    return placement;
}

QString sentenceOnReport(Verdict verdict, const QString &summary)
{
    if (verdict == Verdict::Matches)
        return Text::tr("The report holds: %1.").arg(summary);
    if (verdict == Verdict::Inconclusive)
        return Text::tr("It is open whether the report holds within the margin: %1.").arg(summary);
    return Text::tr("The report is not reproduced: %1.").arg(summary);
}

QString describeVerdict(const Judgement &judgement, const Ratio &ratio, const RerunFacts &facts,
                        const Run &reported, const Method &method)
{
    if (reported.isLocal())
        return Text::tr("This rerun took %1.")
            .arg(describeRatio(ratio, Text::tr("the earlier rerun's time")));
    const QString figures = describeRatio(ratio, Text::tr("the reported time"));
    if (facts.likeness == Likeness::OtherCode) {
        const QString schedule = method.kind == Method::Kind::Unfused ? "unfused" : "fused";
        QString subject = method.usersRecipe ? Text::tr("Your recipe, %1,").arg(schedule)
                                             : Text::tr("Our own %1 implementation").arg(schedule);
        if (method.kind == Method::Kind::Candidate)
            subject = Text::tr("Your candidate");
        if (method.kind == Method::Kind::Reference)
            subject = Text::tr("The reference");
        return Text::tr("%1 took %2. That compares it with %3, and does not test the report: a "
                        "replay of the reported code on the same card does.")
            .arg(subject, figures,
                 reported.implementationName().isEmpty() ? Text::tr("the reported one")
                                                         : reported.implementationName());
    }
    if (method.failsOurCheck)
        return Text::tr("The reported code took %1. That confirms nothing, as it passes only its "
                        "problem's own check, and not ours.")
            .arg(figures);
    if (judgement.testsReport) {
        return sentenceOnReport(
            judgement.verdict, (facts.likeness == Likeness::SameCode
                                    ? Text::tr("the very implementation that was reported, on the "
                                               "same kind of card, took %1")
                                    : Text::tr("our unfused version of the same operators took %1"))
                                   .arg(figures));
    }
    if (facts.likeness != Likeness::SameOperators)
        return Text::tr("The rerun took %1. That does not refute the report, as the cache was in "
                        "another state.")
            .arg(figures);
    if (!method.unlikeEager.isEmpty())
        return Text::tr("Our unfused version of the same operators took %1. That does not refute "
                        "the report, as our kernels for %2 work differently from PyTorch's.")
            .arg(figures, method.unlikeEager);
    return Text::tr("Our unfused version of the same operators took %1. That does not refute the "
                    "report, as it runs kernels of ours in place of PyTorch's.")
        .arg(figures);
}

Assessment assessFigures(const Run &reported, const RerunSummary &summary, double margin)
{
    Assessment result{.checkedIsLocal = reported.isLocal()};
    if (!summary.passed()) {
        result.reason = summary.failure;
        return result;
    }
    result.differences = differencesOf(reported, summary);
    addShares(result, reported, summary);
    addBaseline(result, summary, margin);
    if (summary.method.kind == Method::Kind::Candidate)
        result.placement = placementOf(reported, summary);
    if (summary.method.atTodaysSize) {
        result.reason =
            Text::tr("There is no verdict: the size at which the report was timed is unknown.");
        return result;
    }
    const RerunFacts facts = factsOf(reported, summary);
    const Judgement judgement = judge(facts, margin);
    result.verdict = judgement.verdict;
    result.ratio = judgement.ratio;
    result.testsReport = judgement.testsReport && !reported.isLocal();
    if (const Measurement stated = reported.measurement();
        result.ratio && !stated.mean && reported.workload().suiteCases == 0)
        result.caveats << Text::tr("The report gives no mean, so its %1 stands in.")
                              .arg(toQString(stated.valueStatistic()));
    if (judgement.obstacles.empty() && result.ratio) {
        result.reason = describeVerdict(judgement, *result.ratio, facts, reported, summary.method);
        if (!result.ratio->interval)
            result.reason += ' ' + explainMissingSpread(margin);
        return result;
    }
    QStringList reasons;
    for (const Obstacle obstacle : judgement.obstacles)
        reasons << describeObstacle(obstacle, reported, summary);
    result.reason = Text::tr("The times cannot be compared: %1.").arg(reasons.join("; "));
    if (facts.likeness == Likeness::SameCode &&
        std::ranges::count(judgement.obstacles, Obstacle::OtherGpu) > 0)
        result.reason += ' ' + Text::tr("A replay tests a report only on the same card.");
    return result;
}

} // namespace

Assessment assess(const Run &reported, const RerunSummary &summary, double margin)
{
    Assessment result = assessFigures(reported, summary, margin);
    // Every report and export has the reason, also those whose row names the reported code.
    const bool checksReference =
        Method::of(reported).value_or(Method()).kind == Method::Kind::Reference;
    if (summary.method.kind == Method::Kind::Reference && !checksReference && summary.isEvidence)
        result.reason = Text::tr("The problem's reference ran in place of the reported code.") +
                        ' ' + result.reason;
    else if (summary.method.failsOurCheck && summary.passed() &&
             result.verdict == Verdict::NotComparable)
        result.reason +=
            ' ' + Text::tr("The reported code passes only its problem's own check, and not ours.");
    return result;
}

} // namespace ks
