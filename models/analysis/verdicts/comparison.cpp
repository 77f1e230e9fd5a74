#include "models/analysis/verdicts/comparison.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/manifest/writing.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace ks {
namespace {

using nlohmann::json;

/// Flattens a manifest's spec into paths and values. Returns null if it is not loaded.
json leavesOf(const Run &run, const Entity &entity)
{
    if (!entity.manifest)
        return {};
    return json::parse(run.catalog().manifests.read(entity.manifest))["spec"].flatten();
}

/// Returns the paths, such as `/hardware/formFactor`, at which two manifests differ, or nullopt if
/// either is not loaded.
std::optional<QStringList> differingFields(const json &first, const json &second)
{
    if (first.is_null() || second.is_null())
        return std::nullopt;
    json both = first;
    both.update(second);
    QStringList paths;
    for (const auto &leaf : both.items()) {
        if (first.value(leaf.key(), json()) != second.value(leaf.key(), json()))
            paths << toQString(leaf.key());
    }
    return paths;
}

QString against(const QString &what, const QString &first, const QString &second)
{
    return first == second
               ? what
               : Text::tr("%1 (%2 against %3)").arg(what, orUnknown(first), orUnknown(second));
}

/// Turns a path into words: `/measurement/warmupIterations` is "warmup iterations". Libraries and
/// variables keep their own spelling, and a part such as a version keeps the name of its owner.
QString wordsFor(const QString &path)
{
    static const QRegularExpression named("^/software/libraries/|^/settings/environmentVariables/");
    static const QRegularExpression section(
        R"(^/(measurement|hardware|software|settings|devicePolicy)/|^/)");
    static const QRegularExpression boundary("/|(?<=[a-z])(?=[A-Z])");
    if (path.contains(named))
        return QString(path).remove(named);
    return QString(path).remove(section).split(boundary).join(' ').toLower();
}

/// Adds to `what` the first few fields that differ, each with its two values where those are brief.
QString naming(const QString &what, const json &first, const json &second)
{
    constexpr qsizetype most = 3, longestValue = 24;
    const QStringList paths = differingFields(first, second).value_or(QStringList());
    QStringList parts;
    for (const QString &path : paths.mid(0, most)) {
        const auto valueIn = [&](const json &side) {
            const json value = side.value(path.toStdString(), json());
            return value.is_null()
                       ? QString()
                       : toQString(value.is_string() ? value.get<std::string>() : value.dump());
        };
        const QString before = valueIn(first), after = valueIn(second);
        parts << (std::max(before.size(), after.size()) > longestValue
                      ? wordsFor(path)
                      : Text::tr("%1: %2 against %3")
                            .arg(wordsFor(path), orUnknown(before), orUnknown(after)));
    }
    if (paths.size() > most)
        parts << "…";
    return parts.isEmpty() ? what : what + " (" + parts.join(", ") + ')';
}

/// Returns the reasons why not even the ratio of the two values means anything.
QStringList differencesInWork(const Run &baseline, const Run &candidate,
                              const ComparisonRules &rules)
{
    QStringList reasons;
    if (baseline.rank() == 0)
        reasons
            << Text::tr("the baseline is not ranked, as %1").arg(baseline.exclusions().join(", "));
    if (candidate.rank() == 0)
        reasons << Text::tr("the candidate is not ranked, as %1")
                       .arg(candidate.exclusions().join(", "));
    // A profile does not say what a kernel computes, so whoever pairs two of them vouches for that.
    const bool isSameWork = rules.isSameWork || (baseline.isProfiled() && candidate.isProfiled());
    if (baseline.workload().digest != candidate.workload().digest && !isSameWork) {
        if (baseline.operationName() != candidate.operationName())
            reasons << against(Text::tr("the operations differ"), baseline.operationName(),
                               candidate.operationName());
        else if (baseline.workloadLabel() != candidate.workloadLabel())
            reasons << against(Text::tr("the shapes differ"), baseline.workloadLabel(),
                               candidate.workloadLabel());
        else
            reasons << Text::tr("the workloads differ");
    } else if ((baseline.flags() | candidate.flags()).testFlag(Flag::SizeUnconfirmed) &&
               baseline.protocol().digest != candidate.protocol().digest) {
        reasons << Text::tr("the problem's size is unconfirmed");
    }
    // A rerun on the CPU only shows that a workload runs. Its time is not a kernel's.
    const auto ranOnCpu = [](const Run &run) {
        return run.isLocal() && run.gpu().startsWith("CPU: ");
    };
    if (ranOnCpu(baseline) != ranOnCpu(candidate))
        reasons << Text::tr("only one of them is a CPU run");
    if (baseline.value() && candidate.value() &&
        baseline.metric().key() != candidate.metric().key()) {
        reasons << against(Text::tr("the metrics differ"), toQString(baseline.metric().key()),
                           toQString(candidate.metric().key()));
    }
    return reasons;
}

struct Setting {
    QStringList obstacles;
    QString allowedDifference;
};

Setting differencesInSetting(const Run &baseline, const Run &candidate,
                             const ComparisonRules &rules)
{
    Setting setting;
    if (baseline.protocol().digest != candidate.protocol().digest) {
        setting.obstacles << naming(Text::tr("the protocols differ"),
                                    leavesOf(baseline, baseline.protocol()),
                                    leavesOf(candidate, candidate.protocol()));
    }
    if (baseline.environment().digest == candidate.environment().digest)
        return setting;
    if (baseline.gpu() != candidate.gpu()) {
        setting.obstacles << against(baseline.gpu().isEmpty() || candidate.gpu().isEmpty()
                                         ? Text::tr("the GPUs may differ")
                                         : Text::tr("the GPUs differ"),
                                     baseline.gpu(), candidate.gpu());
        return setting;
    }
    const json before = leavesOf(baseline, baseline.environment());
    const json after = leavesOf(candidate, candidate.environment());
    const std::optional<QStringList> fields = differingFields(before, after);
    const QString difference = naming(Text::tr("the environments differ"), before, after);
    // Where no GPU is named, equal processors are all that a file can show.
    const std::string processor = (QString("/software/libraries/") + processorKey).toStdString();
    const bool sameProcessor =
        fields && before.contains(processor) && before[processor] == after.value(processor, json());
    const bool sameHardware = fields &&
                              fields->filter(QRegularExpression("^/hardware/")).isEmpty() &&
                              (sameProcessor || !baseline.gpu().isEmpty());
    if (!rules.acrossSoftware || !sameHardware)
        setting.obstacles << difference;
    else if (!baseline.gpu().isEmpty())
        setting.allowedDifference = Text::tr("The GPU is the same, but %1.").arg(difference);
    else if (before[processor].dump().find(unnamedGpu) == 1)
        setting.allowedDifference =
            Text::tr("The files name no GPU, and are taken to be of the same one.");
    else
        setting.allowedDifference = Text::tr("The hosts differ, with the same number of CPUs "
                                             "and the same caches. The files name no GPU.");
    return setting;
}

/// Far outliers must not hide a change in the rest, and setting them aside must hide none either.
std::pair<Mean, Mean> meansToCompare(const Means &before, const Means &after, double margin)
{
    using Pair = std::pair<Mean, Mean>;
    const auto verdictOf = [margin](const Pair &pair) {
        return pair.first.estimate.mean > 0 && pair.second.estimate.mean > 0
                   ? verdictFor(ratioOf(pair.second.estimate, pair.first.estimate), margin)
                   : Verdict::NotComparable;
    };
    const double share = std::max(before.recurringShare(), after.recurringShare());
    const bool recurAlike =
        std::min(before.recurringShare(), after.recurringShare()) >= 0.9 * share;
    const Pair whole({before.whole}, {after.whole});
    const Pair warm =
        recurAlike ? Pair(before.inStrata, after.inStrata) : Pair(before.warm, after.warm);
    for (const Pair &each : {whole, warm, Pair(before.steady, after.steady)}) {
        if (verdictOf(each) == Verdict::Slower)
            return each;
    }
    return verdictOf(whole) == Verdict::Inconclusive && verdictOf(warm) != Verdict::NotComparable
               ? warm
               : whole;
}

} // namespace

Means meansOf(const Run &run, SampleSource samples)
{
    const std::vector<double> ns = samples(run);
    return ns.size() > 1 && run.metric().unit == "ns" ? Means::ofSamples(ns)
                                                      : Means::ofSummary(run.measurement());
}

Comparison compareRuns(const Run &baseline, const Run &candidate, const ComparisonRules &rules,
                       SampleSource samples)
{
    Comparison result;
    QStringList obstacles = differencesInWork(baseline, candidate, rules);
    Means before, after;
    if (obstacles.isEmpty()) {
        before = meansOf(baseline, samples);
        after = meansOf(candidate, samples);
        if (before.whole.mean > 0 && after.whole.mean > 0)
            result.ratio = ratioOf(after.whole, before.whole);
        else
            obstacles << Text::tr("a mean is not above zero");
    }
    const Setting setting = differencesInSetting(baseline, candidate, rules);
    if (!setting.obstacles.isEmpty() || !result.ratio) {
        const QString sentence = Text::tr("There is no verdict: %1.");
        result.reason = sentence.arg((obstacles + setting.obstacles).join("; "));
        result.briefReason = result.ratio ? result.reason : sentence.arg(obstacles.join("; "));
        return result;
    }

    const auto [below, above] = meansToCompare(before, after, rules.margin);
    const Ratio ratio = ratioOf(above.estimate, below.estimate);
    result.ratio = ratio;
    result.verdict = verdictFor(ratio, rules.margin);
    QStringList sentences = {
        Text::tr("The candidate is %1.").arg(describeRatio(ratio, Text::tr("the baseline")))};
    if (below.setAside + above.setAside > 0)
        sentences << Text::tr(
                         "Far outliers were set aside: %1 of the baseline's %2 samples, and %3 of "
                         "the candidate's %4.")
                         .arg(formatCount(below.setAside), formatCount(before.count),
                              formatCount(above.setAside), formatCount(after.count));
    if (!ratio.interval)
        sentences << explainMissingSpread(rules.margin);
    const bool hasMedians = before.median > 0 && after.median > 0;
    const Ratio ofMedians{hasMedians ? after.median.value_or(0) / before.median.value_or(1)
                                     : ratio.value};
    result.hasSlowerMedian = result.verdict == Verdict::Inconclusive &&
                             verdictFor(ofMedians, rules.margin) == Verdict::Slower;
    if (result.hasSlowerMedian && hasMedians)
        sentences << Text::tr("By the medians, it is %1.").arg(formatSpeedup(ofMedians.value));
    if (baseline.workload().digest != candidate.workload().digest)
        sentences << (candidate.isProfiled()
                          ? Text::tr("The kernels differ in name or launch, and are taken to do "
                                     "the same work.")
                          : Text::tr("The names are the same but for a hidden folder."));
    if (!setting.allowedDifference.isEmpty())
        sentences << setting.allowedDifference;
    if ((baseline.flags() | candidate.flags()).testFlag(Flag::ProblemChanged))
        sentences << explain(Flag::ProblemChanged);
    result.reason = sentences.join(' ');
    return result;
}

} // namespace ks
