#include "app/commands/commands.h"

#include "models/analysis/sets/gate.h"
#include "models/base/format.h"
#include "models/base/kernel_name.h"
#include "models/base/text.h"
#include "models/import/collect/raw_samples.h"
#include "models/present/kernels/kernel_facts.h"
#include "models/present/run_tables.h"
#include "models/present/score_text.h"
#include "models/present/set_summary.h"

namespace ks::app {
namespace {

/// Follows a short table of pairs with what changed inside them. Of several, only those with a
/// finding are worth that.
void writePairsAndChanges(const std::vector<RunPair> &pairs, OutputFormat format)
{
    constexpr std::size_t mostPairs = 7;
    writePairs(out(), pairs, format);
    if (format != OutputFormat::Table || pairs.size() > mostPairs)
        return;
    for (const RunPair &pair : pairs) {
        const auto kernels = onlyKernelsOf(pair);
        if (kernels &&
            (pairs.size() == 1 ||
             !findingsOf(KernelChanges::between(kernels->front(), kernels->back()), kernels->back())
                  .isEmpty()))
            writeSection(
                changeSection(kernels->front(), kernels->back(),
                              Text::tr("What changed in %1")
                                  .arg(shortKernelName(toQString(kernels->back().name())))));
    }
}

void saySummary(const SetComparison &comparison)
{
    if (const std::optional<double> &mean = comparison.geometricMeanRatio) {
        say(Text::tr("AFTER is %1 (geometric mean; pairs: %2).")
                .arg(describeRatio({*mean}, "BEFORE"), formatCount(comparison.ratios)));
    }
    QStringList counts;
    for (const auto &[verdict, count] : comparison.verdicts)
        counts << QString("%1 %2").arg(formatCount(count), codeOf(verdict));
    say(Text::tr("Pairs: %1. Only in BEFORE: %2. Only in AFTER: %3.")
            .arg(counts.isEmpty() ? "0" : counts.join(", "), formatCount(comparison.onlyBaseline),
                 formatCount(comparison.onlyCandidate)));
    for (const QString &sentence :
         describeLeftOut(comparison.leftOut) + describeTotals(comparison.totals))
        say(sentence);
}

} // namespace

ExitStatus compareCommand(const QStringList &arguments)
{
    const InputCommandLine line(
        arguments,
        Text::tr("Gives the speedup of each run against the first one named, the baseline."),
        "[PATH...] --run ID --run ID...",
        {CommandLine::runOption(), CommandLine::marginOption(), CommandLine::formatOption()});
    const QStringList ids = line.values("run");
    if (ids.size() < 2)
        throw Exit{WrongUsage,
                   Text::tr("compare needs --run ID twice or more; the first is the baseline.")};
    const ComparisonRules rules{.margin = line.margin()};
    const Inputs inputs(line);
    inputs.sayDiagnostics();

    const Run baseline(*inputs.catalog(), inputs.runNamed(ids.first()));
    std::vector<RunPair> pairs;
    for (const QString &id : ids.mid(1)) {
        const Run candidate(*inputs.catalog(), inputs.runNamed(id));
        pairs.push_back(
            {baseline, candidate, compareRuns(baseline, candidate, rules, rawSamplesOrNone)});
    }
    writePairsAndChanges(pairs, line.format());
    return inputs.status();
}

ExitStatus diffCommand(const QStringList &arguments)
{
    const InputCommandLine line(
        arguments, Text::tr("Compares two files or folders, workload by workload."), "BEFORE AFTER",
        {{"fail-on-slower", Text::tr("End with status 1 unless the files show that no run is "
                                     "slower, missing or newly failing.")},
         {"allow-missing",
          Text::tr("With --fail-on-slower: excuse runs that have no partner or no verdict.")},
         CommandLine::queryOption(),
         CommandLine::marginOption(),
         CommandLine::formatOption()});
    if (line.paths().size() != 2)
        throw Exit{WrongUsage, Text::tr("diff needs two paths: BEFORE and AFTER.")};
    if (line.has("allow-missing") && !line.has("fail-on-slower"))
        throw Exit{WrongUsage, Text::tr("--allow-missing goes with --fail-on-slower.")};
    checkQuery(line);
    const ComparisonRules rules{.margin = line.margin(), .acrossSoftware = true};
    const Inputs before(line, {line.paths().first()});
    const Inputs after(line, {line.paths().last()});
    before.sayDiagnostics();
    after.sayDiagnostics();

    const auto setOf = [&](const Inputs &inputs) {
        return RunSet{*inputs.catalog(), queryRows(line, *inputs.catalog())};
    };
    const std::vector<RunSet> sets = {setOf(before), setOf(after)};
    const SetComparison comparison = compareSets(sets[0], sets[1], rules, rawSamplesOrNone);
    writePairsAndChanges(comparison.pairs, line.format());
    out().flush();
    saySummary(comparison);
    for (const QString &score : describeScores(scoreEvaluations(sets)))
        say(score);
    if (!line.has("fail-on-slower"))
        return std::max(before.status(), after.status());
    QStringList objections = objectionsTo(comparison, line.has("allow-missing"));
    for (const QString &path : damagedFilesOf(*before.catalog()) + damagedFilesOf(*after.catalog()))
        objections << Text::tr("%1 could not be read whole.").arg(path);
    if (!objections.isEmpty())
        throw Exit{Failed, Text::tr("The gate fails. %1").arg(objections.join(' '))};
    return Done;
}

} // namespace ks::app
