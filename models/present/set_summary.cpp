#include "models/present/set_summary.h"

#include "models/base/format.h"
#include "models/base/text.h"

#include <map>

namespace ks {
namespace {

QString describeLean(Verdict lean)
{
    return lean == Verdict::Matches ? Text::tr("Same") : describe(lean);
}

} // namespace

SetSummary SetSummary::of(const SetComparison &comparison)
{
    std::map<Verdict, std::int64_t> leans;
    const RunPair *unjudged = nullptr;
    std::int64_t withoutVerdict = 0;
    std::int64_t withoutRatio = 0;
    std::int64_t alike = 0;
    for (const RunPair &pair : comparison.pairs) {
        if (const std::optional<Ratio> &ratio = pair.comparison.ratio) {
            alike +=
                pair.baseline && pair.candidate &&
                        pair.baseline->implementationName() == pair.candidate->implementationName()
                    ? 1
                    : 0;
            ++leans[verdictFor(*ratio, comparison.margin)];
            if (pair.comparison.verdict == Verdict::NotComparable && withoutVerdict++ == 0)
                unjudged = &pair;
        } else if (pair.baseline && pair.candidate) {
            ++withoutRatio;
        }
    }

    SetSummary summary;
    const std::optional<double> &mean = comparison.geometricMeanRatio;
    summary.figures = {{Text::tr("Speedup (geometric mean)"),
                        mean ? formatSpeedup(*mean) : QString::fromUtf16(unknownMark)}};
    for (const Verdict lean : {Verdict::Faster, Verdict::Slower, Verdict::Matches})
        summary.figures.push_back({describeLean(lean), formatCount(leans[lean])});

    QStringList sentences;
    if (mean) {
        sentences << Text::tr("Pairs compared: %1. Times within %2% count as the same.")
                         .arg(formatCount(comparison.ratios),
                              QString::number(100 * comparison.margin));
    }
    const auto count = [&](std::int64_t pairs, const QString &sentence) {
        if (pairs > 0)
            sentences << sentence.arg(formatCount(pairs));
    };
    count(leans[Verdict::Inconclusive], Text::tr("Inconclusive: %1."));
    count(comparison.onlyBaseline, Text::tr("Only in the baseline: %1."));
    count(comparison.onlyCandidate, Text::tr("Only in the candidate: %1."));
    count(withoutRatio, Text::tr("Pairs that cannot be compared: %1."));
    if (alike > 0)
        count(comparison.ratios - alike, Text::tr("In %1 of the pairs the implementations differ, "
                                                  "so each side's fastest run is used."));
    sentences << describeTotals(comparison.totals) << describeLeftOut(comparison.leftOut);
    if (unjudged) {
        count(withoutVerdict, Text::tr("Pairs that are counted by their times alone: %1."));
        sentences << unjudged->comparison.reason;
    }
    summary.note = sentences.join(' ');
    return summary;
}

QStringList describeLeftOut(const LeftOut &leftOut)
{
    QStringList sentences;
    if (leftOut.earlier > 0)
        sentences << Text::tr("Older runs left out, as only the latest repeat counts: %1.")
                         .arg(formatCount(leftOut.earlier));
    if (leftOut.forBetter() > 0)
        sentences << Text::tr("Slower runs left out, as only each side's fastest counts: %1.")
                         .arg(formatCount(leftOut.forBetter()));
    return sentences;
}

QStringList describeTotals(const std::vector<ProfileTotal> &totals)
{
    constexpr std::size_t mostShown = 3;
    QStringList sentences;
    for (const ProfileTotal &total : std::span(totals).first(std::min(totals.size(), mostShown))) {
        const QString place = (total.file + ' ' + total.device).trimmed();
        const QString where = place.isEmpty() ? QString() : " (" + place + ')';
        sentences
            << (total.isPerStep
                    ? Text::tr(
                          "GPU time of a step%1, without cold launches: %2 before, %3 after (%4).")
                    : Text::tr(
                          "Total GPU time%1, without cold launches: %2 before, %3 after (%4)."))
                   .arg(where, formatNanoseconds(total.baselineNs),
                        formatNanoseconds(total.candidateNs),
                        total.baselineNs > 0 ? formatChange(total.candidateNs / total.baselineNs)
                                             : QString::fromUtf16(unknownMark));
        if (total.recordedLonger != 1)
            sentences.last() += ' ' + Text::tr("The second recording seems %1 as long, so its time "
                                               "is scaled to the first's length.")
                                          .arg(formatRatio(total.recordedLonger));
    }
    return sentences;
}

QString describeOutcome(const RunPair &pair, double margin)
{
    if (!pair.baseline || !pair.candidate)
        return pair.baseline ? Text::tr("Only baseline") : Text::tr("Only candidate");
    const Comparison &comparison = pair.comparison;
    return comparison.ratio && comparison.verdict == Verdict::NotComparable
               ? Text::tr("%1 (no verdict)")
                     .arg(describeLean(verdictFor(*comparison.ratio, margin)))
               : describe(comparison.verdict);
}

} // namespace ks
