#include "models/present/rerun/headline.h"

#include "models/analysis/verdicts/verdict_text.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/run_summary.h"

#include <algorithm>

namespace ks {
namespace {

Tone toneOfVerdict(Verdict verdict)
{
    if (verdict == Verdict::Matches || verdict == Verdict::Faster)
        return Tone::Good;
    return verdict == Verdict::Slower ? Tone::Bad : Tone::Normal;
}

QString labelOfReport(const Run &reported)
{
    return reported.isLocal() ? Text::tr("Earlier rerun") : Text::tr("Reported");
}

QString labelOfRerun(const Method &method)
{
    if (method.kind == Method::Kind::Candidate)
        return method.onCpu ? Text::tr("Your kernel, on the CPU") : Text::tr("Your kernel");
    return method.onCpu ? Text::tr("Your CPU run") : Text::tr("Your rerun");
}

Figure reportedFigure(const Run &reported)
{
    const std::optional<double> value = reported.value();
    return {labelOfReport(reported),
            value ? formatValue(*value, reported.metric()) : Text::tr("No time"),
            joinPresent({describeStatistic(reported), reported.briefGpu()}),
            reported.isLocal() ? Tone::Normal : Tone::Published,
            formatMeasurement(reported.measurement())};
}

/// Says what the time is of, wherever that is not the report's work on a GPU.
QString describeWorkTimed(const RerunSummary &summary)
{
    const Method &method = summary.method;
    return joinPresent({method.onCpu ? Text::tr("not a GPU timing") : briefGpuName(summary.gpu),
                        method.changedSizes, method.someCases ? Text::tr("some cases") : QString(),
                        method.emulated ? Text::tr("emulated") : QString()});
}

Figure verdictFigure(const Explanation &explanation, Verdict verdict)
{
    QString note = Text::tr("It does not test the report");
    if (explanation.followsRerun)
        note = Text::tr("against the earlier rerun");
    else if (explanation.testsReport && verdict == Verdict::Matches)
        note = Text::tr("The report holds on your GPU");
    else if (explanation.testsReport)
        note = verdict == Verdict::Inconclusive ? Text::tr("More samples may decide it")
                                                : Text::tr("The report is not reproduced");
    return {Text::tr("Verdict"),
            (verdict == Verdict::Matches ? "✓ " : "") + describe(verdict),
            note,
            toneOfVerdict(verdict),
            explanation.reason,
            true};
}

/// Names the main reason why a rerun has no verdict.
QString nameOfObstacle(const RerunSummary &summary, const Assessment &assessment)
{
    const auto has = [&](Obstacle obstacle) {
        return std::ranges::count(assessment.obstacles, obstacle) > 0;
    };
    if (summary.method.onCpu)
        return Text::tr("CPU run");
    if (summary.method.isAtAnotherSize() || summary.method.someCases)
        return Text::tr("Another shape");
    return has(Obstacle::OtherGpu) ? Text::tr("Another GPU") : Text::tr("No verdict");
}

Figure shareFigure(const QString &label, double share, const QString &time, const QString &where,
                   Tone tone)
{
    return {label, formatSpeedOfLight(share), time + " · " + where, tone,
            Text::tr("An estimate: the floor of each side's own GPU, over its time")};
}

/// Leads with each side's speed of light, which holds across GPUs and shapes where a time does not.
std::vector<Figure> unlikeFigures(const Run &reported, const RerunSummary &summary,
                                  const Explanation &explanation)
{
    std::vector<Figure> figures = {reportedFigure(reported), rerunFigure(summary)};
    if (const std::optional<double> &share = explanation.localShare) {
        figures[1] = shareFigure(Text::tr("Your speed of light"), *share, figures[1].value,
                                 describeWorkTimed(summary), Tone::Mine);
        if (const std::optional<double> &theirs = explanation.reportedShare)
            figures[0] = shareFigure(Text::tr("Reported speed of light"), *theirs, figures[0].value,
                                     reported.briefGpu(), figures[0].tone);
    }
    if (const std::optional<Ratio> &ratio = explanation.ratio)
        figures.push_back(ratioFigure(Text::tr("Your time against the report"), *ratio, {}));
    else if (const std::optional<double> share = reported.shareOfLimit();
             share && !explanation.localShare)
        figures.insert(figures.begin() + 1,
                       shareFigure(Text::tr("Reported speed of light"), *share, figures[0].value,
                                   reported.briefGpu(), figures[0].tone));
    figures.push_back({Text::tr("Verdict"), nameOfObstacle(summary, explanation),
                       Text::tr("It does not test the report"), Tone::Normal, explanation.reason,
                       true});
    return figures;
}

std::vector<Figure> candidateFigures(const Run &reported, const RerunSummary &summary,
                                     const Explanation &explanation,
                                     const VersionStanding &versions)
{
    std::vector<Figure> figures;
    if (const std::optional<Ratio> &ratio = explanation.againstBaseline;
        ratio && summary.baseline) {
        const QString time = formatNanoseconds(summary.baseline->value.value_or(0));
        figures.push_back(ratioFigure((summary.baselineKind == Method::Kind::Reference
                                           ? Text::tr("Against the reference's %1")
                                       : summary.baselineKind == Method::Kind::Replay
                                           ? Text::tr("Against the reported code's %1")
                                           : Text::tr("Against our implementation's %1"))
                                          .arg(time),
                                      *ratio, explanation.baselineVerdict));
        figures.back().isVerdict = true;
    }
    figures.push_back(rerunFigure(summary));
    if (const std::optional<OtherVersion> &previous = versions.previous)
        figures.push_back(ratioFigure(
            Text::tr("Against the previous version's %1").arg(formatNanoseconds(previous->ns)),
            previous->ratio, previous->verdict));
    else if (const std::optional<double> &share = explanation.localShare)
        figures.push_back(
            {Text::tr("Your speed of light"), formatSpeedOfLight(*share), Text::tr("estimate")});
    Figure report = reportedFigure(reported);
    if (const std::optional<Ratio> &ratio = explanation.ratio;
        ratio && explanation.obstacles.empty())
        report = ratioFigure(Text::tr("Against the report's %1").arg(report.value), *ratio,
                             explanation.verdict);
    figures.push_back(report);
    return figures;
}

} // namespace

Figure rerunFigure(const RerunSummary &summary)
{
    const QString statistic =
        summary.isScore()
            ? describeScoreRule(summary.rule, summary.cases.size())
            : Text::tr("mean of %1").arg(formatCount(summary.measurement.samples.value_or(0)));
    // Some of a suite's cases make no score.
    if (summary.isScore() && summary.method.someCases)
        return {labelOfRerun(summary.method), Text::tr("%1 cases").arg(summary.cases.size()),
                describeWorkTimed(summary), Tone::Mine};
    return {labelOfRerun(summary.method), formatNanoseconds(summary.meanNs()),
            statistic + " · " + describeWorkTimed(summary), Tone::Mine};
}

/// A small difference reads best in percent, and a large one as a speedup.
Figure ratioFigure(const QString &label, const Ratio &ratio, std::optional<Verdict> verdict)
{
    const bool isSmall = verdict == Verdict::Matches;
    QString note = Text::tr("no spread given, so no interval");
    if (const std::optional<Interval> &ends = ratio.interval)
        note = Text::tr("95% interval %1")
                   .arg(isSmall ? Text::tr("%1 to %2")
                                      .arg(formatChange(ends->low), formatChange(ends->high))
                                : formatSpeedup(*ends));
    if (verdict == Verdict::Inconclusive || isSmall)
        note.prepend((isSmall ? Text::tr("within the margin") : Text::tr("inconclusive")) + " · ");
    return {label, isSmall ? formatChange(ratio.value) : formatSpeedup(ratio.value), note,
            isSmall ? Tone::Normal : toneOfVerdict(verdict.value_or(Verdict::Inconclusive))};
}

std::vector<Figure> pendingFigures(const Run &reported, const std::optional<RerunSummary> &live)
{
    std::vector<Figure> figures = {reportedFigure(reported)};
    if (const std::optional<double> share = reported.shareOfLimit())
        figures.push_back(shareFigure(Text::tr("Reported speed of light"), *share, figures[0].value,
                                      reported.briefGpu(), figures[0].tone));
    Figure own{labelOfRerun(live ? live->method : Method()),
               live ? "…" : QString::fromUtf16(unknownMark),
               live ? Text::tr("no sample yet") : Text::tr("not run yet"), Tone::Quiet};
    for (const CaseSummary &each : live ? live->cases : std::vector<CaseSummary>()) {
        if (!live || each.samplesNs.empty())
            continue;
        own.value = formatNanoseconds(each.meanNs);
        own.note =
            joinPresent({live->isScore() ? Text::tr("case %1").arg(each.number) : QString(),
                         Text::tr("mean of %1 so far").arg(formatCount(std::ssize(each.samplesNs))),
                         describeWorkTimed(*live)});
        own.tone = Tone::Mine;
    }
    figures.push_back(own);
    return figures;
}

std::vector<Figure> resultFigures(const Run &reported, const RerunSummary &summary,
                                  const Explanation &explanation, const VersionStanding &versions)
{
    if (!summary.passed())
        return {reportedFigure(reported),
                {labelOfRerun(summary.method),
                 Text::tr("✗ Failed"),
                 Text::tr("It has no time"),
                 Tone::Bad,
                 {},
                 true}};
    if (!summary.hasTime())
        return {reportedFigure(reported),
                {labelOfRerun(summary.method), Text::tr("✓ Correct"), Text::tr("It has no time")}};
    if (summary.method.kind == Method::Kind::Candidate)
        return candidateFigures(reported, summary, explanation, versions);
    const std::optional<Verdict> &verdict = explanation.verdict;
    if (!explanation.ratio || !verdict || verdict == Verdict::NotComparable)
        return unlikeFigures(reported, summary, explanation);
    return {reportedFigure(reported), rerunFigure(summary),
            ratioFigure(Text::tr("Difference"), *explanation.ratio, verdict),
            verdictFigure(explanation, *verdict)};
}

Cell briefResult(const RerunSummary &summary, const Assessment &assessment)
{
    if (!summary.passed())
        return {Text::tr("✗ Failed"), Tone::Bad};
    if (!summary.hasTime())
        return {Text::tr("✓ Correct, not timed")};
    if (assessment.baselineVerdict == Verdict::Inconclusive)
        return {describe(Verdict::Inconclusive)};
    if (const std::optional<Ratio> &ratio = assessment.againstBaseline)
        return {Text::tr("%1 than the baseline").arg(formatSpeedup(ratio->value)),
                assessment.baselineVerdict == Verdict::Matches
                    ? Tone::Normal
                    : toneOfVerdict(assessment.baselineVerdict.value_or(Verdict::Inconclusive))};
    if (!assessment.verdict && !summary.method.onCpu && !summary.method.atTodaysSize)
        return {};
    const Verdict verdict = assessment.verdict.value_or(Verdict::NotComparable);
    if (!assessment.ratio || verdict == Verdict::NotComparable)
        return {nameOfObstacle(summary, assessment), Tone::Quiet};
    const bool differs = verdict == Verdict::Faster || verdict == Verdict::Slower;
    return {differs ? Text::tr("%1 than the report").arg(formatSpeedup(assessment.ratio->value))
                    : describe(verdict),
            toneOfVerdict(verdict)};
}

} // namespace ks
