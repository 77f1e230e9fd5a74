#include "models/rerun/result.h"

#include "models/text.h"

#include <QRegularExpression>
#include <algorithm>

namespace ks {
namespace {

/// Why the two times say nothing about each other, not even as a ratio.
QStringList differencesInWork(const Run &reported, const RerunPlan &plan)
{
    QStringList reasons;
    if (plan.onCpu())
        reasons << Text::tr("this is a CPU run, and no GPU timing");
    if (!plan.changedSizes.empty())
        reasons << Text::tr("it ran at another size (%1)").arg(plan.describeChangedSizes());
    if (!(reported.nanoseconds() > 0))
        reasons << Text::tr("the report has no time");
    return reasons;
}

QStringList differencesInSetting(const Run &reported, const RerunPlan &plan,
                                 const wire::Device &device)
{
    QStringList reasons;
    // Drivers separate a form factor with a space or a hyphen.
    const auto model = [](QString name) { return name.replace('-', ' ').toLower(); };
    const QString local = toQString(device.name);
    if (!plan.onCpu()) {
        if (reported.gpu().isEmpty() || reported.environment().namesQueue)
            reasons << Text::tr("the report does not say exactly which GPU it used");
        else if (model(local) != model(reported.gpu()))
            reasons
                << Text::tr("it ran on another GPU (%1, against %2)").arg(local, reported.gpu());
        if (plan.changesPrecision)
            reasons << Text::tr("it ran in another precision (TF32 %1)")
                           .arg(toQString(wire::toWord(plan.request.tf32)));
    }
    if (reported.flags().testFlag(Flag::ProblemChanged))
        reasons << Text::tr("the problem was edited after the report");
    if (reported.rank() == 0 && reported.nanoseconds() > 0)
        reasons << Text::tr("the report cannot be relied on, as %1")
                       .arg(reported.exclusions().join(", "));
    return reasons;
}

QStringList caveatsOf(const Measurement &reported, const RerunPlan &plan)
{
    QStringList caveats;
    const ReportedMethod &method = plan.reported;
    const QString cache = plan.request.cache == wire::Cache::Cold
                              ? Text::tr("L2 was flushed before each trial")
                              : Text::tr("L2 was not flushed");
    if (!method.cache || method.cacheIsAssumed)
        caveats << Text::tr("%1; the report does not record its cache state.").arg(cache);
    else if (method.cache != plan.request.cache)
        caveats << Text::tr("%1, unlike in the report.").arg(cache);
    const auto isOurs = [](const Step &step) {
        return !step.as<op::Matmul>() && !step.as<op::Convolution>();
    };
    if (method.schedule && std::ranges::any_of(plan.program.steps, isOurs))
        caveats << Text::tr("Apart from cuBLAS and cuDNN, the kernels are ours and not "
                            "PyTorch's, which can itself change the time.");
    if (!method.schedule && plan.graph.has<op::Matmul>(DataType::Fp32))
        caveats << Text::tr("The report does not say whether its fp32 products used TF32.");
    if (!reported.deviation && !reported.confidence95)
        caveats << Text::tr(
            "The report gives no spread, so it counts as a point, widened by its rounding.");
    if (!reported.mean)
        caveats << Text::tr("The report gives no mean, so its %1 stands in.")
                       .arg(toQString(reported.valueStatistic()));
    return caveats;
}

/// The steps for which PyTorch's own kernel makes more passes than ours, or fills the chip less, or
/// is fused where ours is not. The others are at the memory's limit in both, or are library calls.
QStringList stepsUnlikeEager(const RerunPlan &plan)
{
    static const QRegularExpression unlike(
        "(?<!vector)_norm|softmax|^(avg|max)_pool|cum|cross_entropy|attention");
    QStringList labels;
    for (const Step &step : plan.program.steps) {
        if (const QString label = toQString(step.label);
            step.as<Depthwise>() || label.contains(unlike))
            labels << label.section('.', 0, 0);
    }
    labels.removeDuplicates();
    return labels;
}

QString sentenceFor(Verdict verdict, const Ratio &ratio, const Run &reported, const RerunPlan &plan)
{
    const QString figures = describeRatio(ratio, Text::tr("the reported time"));
    // Only eager's own sequence of operators speaks to the report. Anything else is another
    // program.
    if (plan.request.schedule == Schedule::Unfused && plan.reported.schedule == Schedule::Unfused &&
        !plan.binding.isUsers) {
        if (verdict == Verdict::Matches)
            return Text::tr("The report holds: our unfused version of the same operators took %1.")
                .arg(figures);
        if (verdict == Verdict::Inconclusive)
            return Text::
                tr("It is open whether the report holds within the margin: our unfused version of "
                   "the same operators took %1.")
                    .arg(figures);
        if (const QStringList unlike = stepsUnlikeEager(plan); !unlike.isEmpty()) {
            return Text::
                tr("Our unfused version of the same operators took %1. That does not refute the "
                   "report, as our kernels for %2 work differently from PyTorch's.")
                    .arg(figures, unlike.join(", "));
        }
        return Text::
            tr("The report is not reproduced: our unfused version of the same operators took %1.")
                .arg(figures);
    }
    return (plan.binding.isUsers ? Text::tr("Your recipe, %1, took %2. That compares it with %3, "
                                            "and does not test the report.")
                                 : Text::tr("Our own %1 implementation took %2. That compares it "
                                            "with %3, and does not test the report."))
        .arg(toQString(wire::toWord(plan.request.schedule)), figures,
             reported.implementationName().isEmpty() ? Text::tr("the reported one")
                                                     : reported.implementationName());
}

} // namespace

Assessment assess(const Run &reported, const RerunOutcome &outcome, double margin)
{
    Assessment result;
    if (!outcome.passed() || !outcome.plan || !outcome.device) {
        result.reason = outcome.failure;
        return result;
    }
    const RerunPlan &plan = *outcome.plan;
    if (plan.binding.atTodaysSize) {
        result.reason =
            Text::tr("There is no verdict: the size at which the report was timed is unknown.");
        return result;
    }
    QStringList reasons = differencesInWork(reported, plan);
    const Estimate local = Estimate::fromSamples(outcome.samplesNs);
    if (reasons.isEmpty() && local.mean > 0) {
        const Measurement measurement = reported.measurement();
        Estimate baseline = Estimate::fromSummary(measurement);
        const double scale = measurement.metric.nanosecondsPerUnit().value_or(1);
        baseline = {
            baseline.mean * scale, baseline.standardError * scale, baseline.rounding * scale, {}};
        result.ratio = ratioOf(local, baseline);
        result.caveats = caveatsOf(measurement, plan);
    } else if (reasons.isEmpty()) {
        reasons << Text::tr("the rerun was too short for the timer");
    }
    reasons << differencesInSetting(reported, plan, *outcome.device);
    if (outcome.fellBack)
        reasons << Text::tr("cuDNN could not use the engine that it would have chosen");

    if (!reasons.isEmpty() || !result.ratio) {
        result.verdict = Verdict::NotComparable;
        result.reason = Text::tr("The times cannot be compared: %1.").arg(reasons.join("; "));
    } else if (outcome.samplesNs.size() < 2) {
        result.verdict = Verdict::Inconclusive;
        result.reason =
            Text::tr("One trial says nothing about the spread. Run more for a verdict.");
    } else {
        const Verdict verdict = verdictFor(result.ratio->interval, margin);
        result.verdict = verdict;
        result.reason = sentenceFor(verdict, *result.ratio, reported, plan);
    }
    return result;
}

} // namespace ks
