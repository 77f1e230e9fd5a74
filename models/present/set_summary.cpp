#include "models/present/set_summary.h"

#include "models/base/format.h"
#include "models/base/text.h"

#include <map>

namespace ks {
namespace {

QString describeLean(Verdict lean)
{
    return std::array{Text::tr("Level"), Text::tr("Less time"), Text::tr("More time"),
                      Text::tr("Inconclusive")}[static_cast<std::size_t>(lean)];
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
    summary.figures = {{unjudged ? Text::tr("Baseline ÷ candidate") : Text::tr("Speedup"),
                        mean ? formatRatio(1 / *mean, 4) : QString::fromUtf16(unknownMark)}};
    const auto count = [&](Verdict lean, const QString &name) {
        summary.figures.push_back({unjudged ? describeLean(lean) : name, formatCount(leans[lean])});
    };
    count(Verdict::Faster, Text::tr("Wins"));
    count(Verdict::Matches, Text::tr("Ties"));
    count(Verdict::Slower, Text::tr("Losses"));
    count(Verdict::Inconclusive, Text::tr("Inconclusive"));
    summary.figures.push_back({Text::tr("Only baseline"), formatCount(comparison.onlyBaseline)});
    summary.figures.push_back({Text::tr("Only candidate"), formatCount(comparison.onlyCandidate)});

    QStringList sentences;
    if (mean) {
        sentences << Text::tr(
                         "The first figure is a geometric mean (pairs: %1). The margin is %2%.")
                         .arg(formatCount(comparison.ratios),
                              QString::number(100 * comparison.margin));
    }
    if (alike > 0 && alike < comparison.ratios) {
        sentences << Text::tr("Pairs of one implementation: %1; of each side's best: %2.")
                         .arg(formatCount(alike), formatCount(comparison.ratios - alike));
    }
    sentences << describeTotals(comparison.totals) << describeLeftOut(comparison.leftOut);
    if (withoutRatio > 0)
        sentences << Text::tr("Pairs with no ratio: %1.").arg(formatCount(withoutRatio));
    if (unjudged) {
        sentences << Text::tr("Pairs with no verdict: %1.").arg(formatCount(withoutVerdict))
                  << unjudged->comparison.reason;
    }
    summary.note = sentences.join(' ');
    return summary;
}

QStringList describeLeftOut(const LeftOut &leftOut)
{
    QStringList sentences;
    if (leftOut.earlier > 0)
        sentences
            << Text::tr("Runs left out for a later repeat: %1.").arg(formatCount(leftOut.earlier));
    if (leftOut.forBetter() > 0)
        sentences << Text::tr("Runs left out for a better one of their side and workload: %1.")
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
                    ? Text::tr("GPU time of a step%1, without cold launches: %2 before, %3 after.")
                    : Text::tr("GPU time in all%1, without cold launches: %2 before, %3 after."))
                   .arg(where, formatNanoseconds(total.baselineNs),
                        formatNanoseconds(total.candidateNs));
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
               ? describeLean(verdictFor(*comparison.ratio, margin))
               : describe(comparison.verdict);
}

} // namespace ks
