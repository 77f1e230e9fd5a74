#include "models/rerun/assessment.h"

#include "models/analysis/datasheets.h"
#include "models/text.h"

namespace ks {
namespace {

/// Why the two times say nothing about each other, not even as a ratio.
QStringList obstaclesToRatio(const Run &reported, const Finding &finding)
{
    const Method &method = finding.method;
    QStringList reasons;
    if (method.onCpu)
        reasons << Text::tr("this is a CPU run, and no GPU timing");
    else if (const std::optional<Method> earlier = Method::of(reported); earlier && earlier->onCpu)
        reasons << Text::tr("the earlier rerun was a CPU run");
    if (!method.changedSizes.isEmpty())
        reasons << Text::tr("it ran at another size (%1)").arg(method.changedSizes);
    if (!(reported.nanoseconds() > 0))
        reasons << Text::tr("the report has no time");
    if (reasons.isEmpty() && finding.meanNs() <= 0)
        reasons << Text::tr("the rerun was too short for the timer");
    return reasons;
}

QStringList obstaclesToVerdict(const Run &reported, const Finding &finding)
{
    const Method &method = finding.method;
    QStringList reasons;
    if (!method.onCpu) {
        if (!namesItsGpu(reported))
            reasons << Text::tr("the report does not say exactly which GPU it used");
        else if (!isSameGpu(finding.gpu, reported.gpu()))
            reasons << Text::tr("it ran on another GPU (%1, against %2)")
                           .arg(finding.gpu, reported.gpu());
        const Method earlier = Method::of(reported).value_or(Method());
        if ((method.changesPrecision || earlier.changesPrecision) && method.tf32 != earlier.tf32)
            reasons << Text::tr("it ran in another precision (TF32 %1)")
                           .arg(toQString(wire::toWord(method.tf32)));
    }
    if (reported.flags().testFlag(Flag::ProblemChanged))
        reasons << Text::tr("the problem was edited after the report");
    if (reported.rank() == 0 && reported.nanoseconds() > 0)
        reasons << Text::tr("the report cannot be relied on, as %1")
                       .arg(reported.exclusions().join(", "));
    if (method.fellBack)
        reasons << Text::tr("cuDNN could not use the engine that it would have chosen");
    return reasons;
}

void addRatio(Assessment &result, const Measurement &reported, const Finding &finding)
{
    const Estimate stated = Estimate::fromSummary(reported);
    const double scale = reported.metric.nanosecondsPerUnit().value_or(1);
    result.ratio =
        ratioOf(finding.samplesNs.empty() ? Estimate::fromSummary(finding.summary)
                                          : Estimate::fromSamples(finding.samplesNs),
                {stated.mean * scale, stated.standardError * scale, stated.rounding * scale, {}});
    if (!reported.deviation && !reported.confidence95)
        result.caveats << Text::tr(
            "The report gives no spread, so it counts as a point, widened by its rounding.");
    if (!reported.mean)
        result.caveats << Text::tr("The report gives no mean, so its %1 stands in.")
                              .arg(toQString(reported.valueStatistic()));
}

void addShares(Assessment &result, const Run &reported, const Finding &finding)
{
    if (finding.method.onCpu || finding.meanNs() <= 0)
        return;
    result.reportedShare = reported.shareOfLimit();
    const Datasheet *sheet = datasheetFor(finding.gpu);
    if (!sheet && finding.condition(wire::copyRateKey) > 0) {
        Datasheet &own = result.measuredRates.emplace(
            Datasheet{.gpu = finding.gpu, .bytesPerSecond = finding.condition(wire::copyRateKey)});
        for (std::size_t i = 0; i < precisionNames.size(); ++i)
            own.peaks[i] = finding.condition(wire::productRateKey(precisionNames[i]));
        sheet = &own;
    }
    Work work = finding.work;
    work.precision = arithmeticOf(work, finding.method.tf32);
    if (const std::optional<Floor> floor = sheet ? Floor::of(work, *sheet) : std::nullopt)
        result.localShare = floor->ns() / finding.meanNs();
}

void addBaseline(Assessment &result, const Finding &finding, double margin)
{
    if (finding.samplesNs.empty() || finding.baselineNs.empty())
        return;
    const Estimate baseline = Estimate::fromSamples(finding.baselineNs);
    if (baseline.mean <= 0 || finding.meanNs() <= 0)
        return;
    const Ratio ratio = ratioOf(Estimate::fromSamples(finding.samplesNs), baseline);
    result.againstBaseline = ratio;
    result.baselineVerdict =
        finding.samplesNs.size() < 2 ? Verdict::Inconclusive : verdictFor(ratio.interval, margin);
}

QString sentenceOnReport(Verdict verdict, const QString &finding)
{
    if (verdict == Verdict::Matches)
        return Text::tr("The report holds: %1.").arg(finding);
    if (verdict == Verdict::Inconclusive)
        return Text::tr("It is open whether the report holds within the margin: %1.").arg(finding);
    return Text::tr("The report is not reproduced: %1.").arg(finding);
}

void addVerdict(Assessment &result, Verdict verdict, const Ratio &ratio, const Run &reported,
                const Method &method)
{
    result.verdict = verdict;
    if (reported.isLocal()) {
        result.reason = Text::tr("This rerun took %1.")
                            .arg(describeRatio(ratio, Text::tr("the earlier rerun's time")));
        return;
    }
    const QString figures = describeRatio(ratio, Text::tr("the reported time"));
    // Only eager's own sequence of operators speaks to the report. Anything else is another
    // program.
    const bool followsEager = method.kind == Method::Kind::Unfused && !method.usersRecipe &&
                              ReportedMethod::of(reported).schedule == Schedule::Unfused;
    const bool differs = verdict == Verdict::Faster || verdict == Verdict::Slower;
    if (followsEager && differs && !method.unlikeEager.isEmpty()) {
        result.reason =
            Text::tr("Our unfused version of the same operators took %1. That does not refute the "
                     "report, as our kernels for %2 work differently from PyTorch's.")
                .arg(figures, method.unlikeEager);
    } else if (followsEager || method.kind == Method::Kind::Replay) {
        result.testsReport = true;
        result.reason = sentenceOnReport(
            verdict, (followsEager ? Text::tr("our unfused version of the same operators took %1")
                                   : Text::tr("the very implementation that was reported took %1"))
                         .arg(figures));
    } else {
        const QString schedule = method.kind == Method::Kind::Unfused ? "unfused" : "fused";
        QString subject = method.usersRecipe ? Text::tr("Your recipe, %1,").arg(schedule)
                                             : Text::tr("Our own %1 implementation").arg(schedule);
        if (method.kind == Method::Kind::Candidate)
            subject = Text::tr("Your candidate");
        result.reason =
            Text::tr("%1 took %2. That compares it with %3, and does not test the report.")
                .arg(subject, figures,
                     reported.implementationName().isEmpty() ? Text::tr("the reported one")
                                                             : reported.implementationName());
    }
}

} // namespace

Assessment assess(const Run &reported, const Finding &finding, double margin)
{
    Assessment result{.checkedIsLocal = reported.isLocal()};
    if (!finding.passed()) {
        result.reason = finding.failure;
        return result;
    }
    result.differences = differencesOf(reported, finding);
    addShares(result, reported, finding);
    addBaseline(result, finding, margin);
    if (finding.method.atTodaysSize) {
        result.reason =
            Text::tr("There is no verdict: the size at which the report was timed is unknown.");
        return result;
    }
    QStringList reasons = obstaclesToRatio(reported, finding);
    if (reasons.isEmpty())
        addRatio(result, reported.measurement(), finding);
    reasons << obstaclesToVerdict(reported, finding);

    if (!reasons.isEmpty() || !result.ratio) {
        result.verdict = Verdict::NotComparable;
        result.reason = Text::tr("The times cannot be compared: %1.").arg(reasons.join("; "));
    } else if (finding.summary.samples < 2) {
        result.verdict = Verdict::Inconclusive;
        result.reason =
            Text::tr("One trial says nothing about the spread. Run more for a verdict.");
    } else {
        addVerdict(result, verdictFor(result.ratio->interval, margin), *result.ratio, reported,
                   finding.method);
    }
    return result;
}

} // namespace ks
