#include "models/present/rerun/explanation.h"

#include "models/base/format.h"
#include "models/present/rerun/wordings.h"

namespace ks {
namespace {

QString describeObstacle(Obstacle obstacle, const Run &reported, const RerunSummary &summary)
{
    switch (obstacle) {
    case Obstacle::OnCpu: return Text::tr("this is a CPU run, not a GPU timing");
    case Obstacle::ReportedOnCpu: return Text::tr("the earlier rerun was a CPU run");
    case Obstacle::OtherSize:
        return summary.method.changedSizes.isEmpty()
                   ? Text::tr("it ran at another shape")
                   : Text::tr("it ran at another shape (%1)").arg(summary.method.changedSizes);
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
                 describeTiming(launchingOf(reported, RerunTask(reported).harness())));
    }
    return {};
}

QStringList describeObstacles(const std::vector<Obstacle> &obstacles, const Run &reported,
                              const RerunSummary &summary)
{
    QStringList reasons;
    for (const Obstacle obstacle : obstacles)
        reasons << describeObstacle(obstacle, reported, summary);
    return reasons;
}

QString describePlacement(const Placement &placement, const RerunSummary &summary)
{
    if (placement.rank > 0)
        return Text::tr("It would rank %1 of %2 on %3, and is %4. Our harness timed it, and not "
                        "the source's own.")
            .arg(QString::number(placement.rank), QString::number(placement.of),
                 placement.leader.briefGpu(),
                 describeRatio({summary.meanNs() / placement.leaderNs}, Text::tr("the leader")));
    QStringList reasons = describeObstacles(placement.obstacles, placement.leader, summary);
    if (placement.otherCacheState)
        reasons << Text::tr("the cache was in another state");
    if (summary.method.atTodaysSize)
        reasons << Text::tr("the size at which the report was timed is unknown");
    return Text::tr("It has no place in the ranking: %1.").arg(reasons.join("; "));
}

QString sentenceOnReport(Verdict verdict, const QString &summary)
{
    if (verdict == Verdict::Matches)
        return Text::tr("The report holds: %1.").arg(summary);
    if (verdict == Verdict::Inconclusive)
        return Text::tr("The report is neither confirmed nor refuted: %1.").arg(summary);
    return Text::tr("The report is not reproduced: %1.").arg(summary);
}

QString describeVerdict(const Assessment &assessment, const Ratio &ratio, const Run &reported,
                        const Method &method)
{
    if (reported.isLocal())
        return Text::tr("This rerun is %1.")
            .arg(describeRatio(ratio, Text::tr("the earlier rerun")));
    const QString figures = describeRatio(ratio, Text::tr("the report"));
    if (assessment.likeness == Likeness::OtherCode) {
        const QString schedule = method.kind == Method::Kind::Unfused ? "unfused" : "fused";
        QString subject = method.usersRecipe ? Text::tr("Your recipe, %1,").arg(schedule)
                                             : Text::tr("Our own %1 implementation").arg(schedule);
        if (method.kind == Method::Kind::Candidate)
            subject = Text::tr("Your candidate");
        if (method.kind == Method::Kind::Reference)
            subject = Text::tr("The reference");
        return Text::tr("%1 is %2. That compares it with %3, and does not test the report: a "
                        "replay of the reported code on the same card does.")
            .arg(subject, figures,
                 reported.implementationName().isEmpty() ? Text::tr("the reported one")
                                                         : reported.implementationName());
    }
    if (method.failsOurCheck)
        return Text::tr("The reported code is %1. That confirms nothing, as it passes only its "
                        "problem's own check, and not ours.")
            .arg(figures);
    if (assessment.testsReport) {
        return sentenceOnReport(
            assessment.verdict.value_or(Verdict::Inconclusive),
            (assessment.likeness == Likeness::SameCode
                 ? Text::tr("on the same kind of card, the reported code is %1")
                 : Text::tr("our unfused implementation of the same operators is %1"))
                .arg(figures));
    }
    if (assessment.likeness != Likeness::SameOperators)
        return Text::tr("The rerun is %1. That does not refute the report, as the cache was in "
                        "another state.")
            .arg(figures);
    if (!method.unlikeEager.isEmpty())
        return Text::tr(
                   "Our unfused implementation of the same operators is %1. That does not refute "
                   "the report, as our kernels for %2 work differently from PyTorch's.")
            .arg(figures, method.unlikeEager);
    return Text::tr(
               "Our unfused implementation of the same operators is %1. That does not refute the "
               "report, as it runs kernels of ours in place of PyTorch's.")
        .arg(figures);
}

QString reasonFor(const Assessment &assessment, const Run &reported, const RerunSummary &summary,
                  double margin)
{
    if (summary.method.atTodaysSize)
        return Text::tr("There is no verdict: the size at which the report was timed is unknown.");
    if (const std::optional<Ratio> &ratio = assessment.ratio; ratio && assessment.obstacles.empty())
        return describeVerdict(assessment, *ratio, reported, summary.method) +
               (ratio->interval ? QString() : ' ' + explainMissingSpread(margin));
    QString reason =
        Text::tr("There is no verdict: %1.")
            .arg(describeObstacles(assessment.obstacles, reported, summary).join("; "));
    if (assessment.likeness == Likeness::SameCode &&
        std::ranges::count(assessment.obstacles, Obstacle::OtherGpu) > 0)
        reason += ' ' + Text::tr("A replay tests a report only on the same card.");
    if (summary.method.failsOurCheck)
        reason +=
            ' ' + Text::tr("The reported code passes only its problem's own check, and not ours.");
    return reason;
}

} // namespace

Explanation explain(const RerunTask &task, const RerunSummary &summary, double margin)
{
    Explanation result{assess(task, summary, margin), inWords(summary.failure)};
    result.briefReason = result.reason;
    const std::optional<Run> &report = task.report();
    if (summary.passed() && !summary.hasTime())
        result.reason = result.briefReason = inWords(wire::notice("interpreted"));
    if (!report)
        return result;
    result.hasReport = true;
    result.followsRerun = report->isLocal();
    if (summary.hasTime()) {
        result.reason = reasonFor(result, *report, summary, margin);
        RerunSummary withoutShape = summary;
        withoutShape.method.changedSizes.clear();
        result.briefReason = reasonFor(result, *report, withoutShape, margin);
        result.differences = differencesOf(*report, summary);
    }
    if (result.placement)
        result.standing = describePlacement(*result.placement, summary);
    if (const Measurement stated = report->measurement();
        result.ratio && !stated.mean && report->workload().suiteCases == 0)
        result.caveats << Text::tr("The report gives no mean, so its %1 stands in.")
                              .arg(formatStatistic(stated));
    // Every report and export has the reason, also those whose row names the reported code.
    if (summary.method.kind == Method::Kind::Reference && summary.isEvidence &&
        Method::of(*report).value_or(Method()).kind != Method::Kind::Reference) {
        const QString first =
            Text::tr("The problem's reference ran in place of the reported code.") + ' ';
        result.reason.prepend(first);
        result.briefReason.prepend(first);
    }
    return result;
}

} // namespace ks
