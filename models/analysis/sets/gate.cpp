#include "models/analysis/sets/gate.h"

#include "models/base/format.h"
#include "models/base/statistics.h"
#include "models/base/text.h"

#include <QSet>
#include <cmath>
#include <set>

namespace ks {
namespace {

/// Runs with different implementation names are partners only if each name is on just one side.
/// Otherwise one implementation has dropped a workload that another happens to have too.
class Names {
public:
    explicit Names(const std::vector<RunPair> &pairs)
    {
        for (const RunPair &pair : pairs) {
            if (pair.baseline)
                m_before.insert(implementationOf(*pair.baseline));
            if (pair.candidate)
                m_after.insert(implementationOf(*pair.candidate));
        }
    }

    bool arePartners(const Run &before, const Run &after) const
    {
        const QString old = implementationOf(before);
        const QString present = implementationOf(after);
        return old == present || (!m_after.contains(old) && !m_before.contains(present));
    }

private:
    QSet<QString> m_before, m_after;
};

/// The runs behind each kind of objection.
struct Offenders {
    std::vector<Run> slower, slowerMedian, failing, missing, unjudged;
};

Offenders offendersIn(const SetComparison &comparison)
{
    Offenders found;
    const Names names(comparison.pairs);
    std::vector<Run> loneBaselines = comparison.leftOut.baseline;
    std::vector<Run> loneCandidates = comparison.leftOut.candidate;
    for (const auto &[before, after, outcome, detail] : comparison.pairs) {
        if (before && after) {
            const bool isSame = implementationOf(*before) == implementationOf(*after);
            if (hasFailed(*after) &&
                !(hasFailed(*before) && (isSame || before->status() == after->status())))
                found.failing.push_back(*after);
            else if (outcome.verdict == Verdict::Slower)
                found.slower.push_back(*after);
            else if (outcome.hasSlowerMedian)
                found.slowerMedian.push_back(*after);
            else if (!names.arePartners(*before, *after))
                loneBaselines.push_back(*before);
            else if (outcome.verdict == Verdict::NotComparable && before->passed() &&
                     !hasFailed(*before))
                found.unjudged.push_back(*before);
        } else if (before) {
            loneBaselines.push_back(*before);
        } else if (after) {
            loneCandidates.push_back(*after);
        }
    }
    // A failure that has only changed its name is not new.
    const auto failureOf = [](const Run &run) {
        return std::tuple(run.workload().digest, run.gpu(), run.status());
    };
    std::multiset<std::tuple<Digest, QString, QString>> failedBefore;
    for (const Run &run : loneBaselines) {
        if (hasFailed(run))
            failedBefore.insert(failureOf(run));
        else if (run.passed())
            found.missing.push_back(run);
    }
    for (const Run &run : loneCandidates) {
        if (hasFailed(run) && !failedBefore.extract(failureOf(run)))
            found.failing.push_back(run);
    }
    return found;
}

/// Many pairs that are each a little slower add up to evidence. Pairs that are clearly faster stem
/// from other changes, and do not offset them.
std::optional<QString> objectionToManySmallSteps(const SetComparison &comparison)
{
    constexpr std::size_t leastPairs = 5;
    std::vector<double> logs;
    for (const RunPair &pair : comparison.pairs) {
        const Comparison &outcome = pair.comparison;
        if (outcome.ratio && outcome.verdict != Verdict::NotComparable &&
            outcome.verdict != Verdict::Faster)
            logs.push_back(std::log(outcome.ratio->value));
    }
    if (logs.size() < leastPairs)
        return std::nullopt;
    const Measurement all = summarise(logs);
    const auto count = static_cast<double>(logs.size());
    const double mean = std::exp(all.mean.value_or(0));
    const double reach =
        std::exp(studentT(count - 1) * all.deviation.value_or(0) / std::sqrt(count));
    const Ratio ratio{mean, Interval{mean / reach, mean * reach}};
    if (verdictFor(ratio, comparison.margin) != Verdict::Slower)
        return std::nullopt;
    return Text::tr("Together, %1 pairs are %2.")
        .arg(formatCount(std::ssize(logs)), describeRatio(ratio, Text::tr("the baseline")));
}

} // namespace

bool hasFailed(const Run &run)
{
    return run.passed() ? !run.value() && !run.remarks(Remark::Topic::Failure).empty()
                        : run.status() != "incomplete_evidence";
}

QStringList damagedFilesOf(const Catalog &catalog)
{
    QStringList paths;
    for (const InputFile &file : catalog.files) {
        if (file.cutOff)
            paths << file.path;
    }
    // Errors in the user's recipes are in the same list, but recipes are not input files.
    for (const Diagnostic &diagnostic : catalog.diagnostics) {
        if (diagnostic.severity == Severity::Error && !diagnostic.file.endsWith(".recipe"))
            paths << diagnostic.file;
    }
    paths.removeDuplicates();
    return paths;
}

QStringList objectionsTo(const SetComparison &comparison, bool allowMissing)
{
    QStringList objections;
    const auto object = [&](const std::vector<Run> &runs, const QString &sentence) {
        if (runs.empty())
            return;
        const Run &first = runs.front();
        objections << sentence.arg(formatCount(std::ssize(runs)),
                                   (first.operationName() + ' ' + first.workloadLabel()).trimmed());
    };
    const Offenders found = offendersIn(comparison);
    object(found.slower, Text::tr("Runs that are slower: %1, such as %2."));
    object(
        found.slowerMedian,
        Text::tr(
            "Runs whose interval is wide, but whose median is over 20% slower: %1, such as %2."));
    if (const std::optional<QString> together = objectionToManySmallSteps(comparison))
        objections << *together;
    if (!comparison.totals.empty() && comparison.totals.front().isSlower)
        objections << Text::tr("By its total GPU time, AFTER is %1.")
                          .arg(formatSpeedup(comparison.totals.front().candidateNs /
                                             comparison.totals.front().baselineNs));
    object(
        comparison.unclear,
        Text::tr("Runs that cannot be paired, as several names differ only in a hidden folder: %1, "
                 "such as %2. Compare the tool's own files on one machine."));
    object(found.failing, Text::tr("Runs that newly fail: %1, such as %2."));
    if (!allowMissing) {
        object(
            found.missing,
            Text::tr(
                "Runs of BEFORE with no partner: %1, such as %2. --allow-missing excuses them."));
        object(
            found.unjudged,
            Text::tr(
                "Runs of BEFORE with no verdict: %1, such as %2. --allow-missing excuses them."));
    }
    if (comparison.verdicts.size() == comparison.verdicts.count(Verdict::NotComparable))
        objections << Text::tr("No pair was judged.");
    return objections;
}

} // namespace ks
