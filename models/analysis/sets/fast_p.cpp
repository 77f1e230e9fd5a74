#include "models/analysis/sets/fast_p.h"

#include "models/base/text.h"
#include "models/import/kernelbench/hosts.h"
#include "models/import/kernelbench/problems.h"

#include <QDir>
#include <algorithm>
#include <set>

namespace ks {
namespace {

/// The runs of one file and level, by the number of their problem.
struct LevelRuns {
    QString name, level;
    QString precision; ///< Empty where it is unknown.
    std::map<int, Run> runs;
};

using LevelSets = std::map<QStringList, LevelRuns>;

QString precisionOf(const Run &run)
{
    if (kernelbench::hostOf(run.externalId().toStdString()))
        return "fp32";
    return toQString(run.manifest().label(kernelbench::precisionLabel));
}

/// Names an evaluation after its folder, as its user does. An export no longer has that folder.
QString evaluationName(const Run &run)
{
    const QFileInfo file(run.filePath());
    const bool isOriginal = file.isFile() && !file.fileName().contains(".jsonl");
    return isOriginal ? file.absoluteDir().dirName() : run.implementationName();
}

/// If neither states a precision they pass, and the score says that this is unconfirmed.
bool shareAPrecision(const LevelRuns &evaluation, const LevelRuns &baseline)
{
    if (evaluation.precision.isEmpty())
        return baseline.precision.isEmpty() || baseline.precision == "fp32";
    return evaluation.precision == baseline.precision &&
           kernelbench::precisions().contains(baseline.precision);
}

void gatherLevels(const RunSet &set, LevelSets &evaluations, LevelSets &baselines)
{
    for (const Row row : set.rows) {
        const Run run(set.catalog, row);
        const std::string_view source = set.catalog.strings[run.source().slug];
        const bool isBaseline = source == kernelbench::sourceSlug;
        if (!isBaseline && source != kernelbench::evaluationSlug)
            continue;
        // The id's parts are the file, the mode or the sample, the level, and the problem.
        QStringList id = run.externalId().split('/');
        // The single records of a folder are one evaluation.
        if (id.first().startsWith(kernelbench::singleRecordPrefix))
            id.first() = QFileInfo(run.filePath()).absolutePath();
        const int number = id.value(3).section('_', 0, 0).toInt();
        if (id.size() != 4 || number <= 0 || (isBaseline ? run.rank() == 0 : id[1] != "0"))
            continue;
        LevelRuns &runs =
            isBaseline ? baselines[id.mid(0, 3) << run.gpu()] : evaluations[id.mid(0, 3)];
        if (runs.runs.empty()) {
            runs = {isBaseline ? run.briefImplementationName() + " (" + id[0] + ')'
                               : evaluationName(run),
                    id[2], precisionOf(run)};
        }
        Run &kept = runs.runs.emplace(number, run).first->second;
        if (&kept.catalog() == &run.catalog() && row < kept.row())
            kept = run;
    }
}

FastP scoreAgainst(const LevelRuns &evaluation, const LevelRuns &baseline, const QString &gpu)
{
    FastP score{evaluation.name, baseline.name, gpu, evaluation.level};
    for (const auto &[number, reference] : baseline.runs) {
        const auto found = evaluation.runs.find(number);
        const Run *run = found == evaluation.runs.end() ? nullptr : &found->second;
        ++score.problems;
        if (!run)
            continue;
        ++score.evaluated;
        if (!run->gpu().isEmpty() && run->gpu() != gpu) {
            ++score.onOtherGpus;
            continue;
        }
        score.untimed += run->passed() && !run->value() ? 1 : 0;
        score.flagged += run->flags().testFlag(Flag::ExcessiveSpeedup) ? 1 : 0;
        score.sizesConfirmed &= run->workload().digest == reference.workload().digest &&
                                !run->flags().testFlag(Flag::SizeUnconfirmed);
        if (run->rank() != 0)
            score.speedups.push_back(reference.value().value_or(0) / run->value().value_or(1));
    }
    return score;
}

QString whyNotAgainst(const LevelRuns &evaluation, const LevelRuns &baseline)
{
    return Text::
        tr("%1 has no fast_p against %2, as they are not known to be in one precision (%3 against "
           "%4). An evaluation's is in its configuration, and --precision names a baseline's.")
            .arg(evaluation.name, baseline.name, orUnknown(evaluation.precision),
                 orUnknown(baseline.precision));
}

QString whyUnscored(const LevelRuns &evaluation, const QStringList &gpus)
{
    if (evaluation.level == "level-unknown")
        return Text::tr("%1 has no fast_p, as its level is unknown.").arg(evaluation.name);
    if (gpus.isEmpty())
        return Text::tr("%1 has no fast_p, as it names no GPU.").arg(evaluation.name);
    return Text::tr("%1 has no fast_p, as no baseline of %2 on the %3 is loaded.")
        .arg(evaluation.name, evaluation.level, gpus.join(", "));
}

} // namespace

double FastP::at(double p) const
{
    const auto faster =
        std::ranges::count_if(speedups, [&](double speedup) { return speedup > p; });
    return static_cast<double>(faster) / static_cast<double>(problems);
}

FastPScores scoreEvaluations(const std::vector<RunSet> &sets)
{
    const auto hasEvaluation = [](const RunSet &set) {
        return std::ranges::any_of(set.catalog.sources, [&](const SourceEntry &source) {
            return set.catalog.strings[source.slug] == kernelbench::evaluationSlug;
        });
    };
    if (std::ranges::none_of(sets, hasEvaluation))
        return {};
    LevelSets evaluations;
    LevelSets baselines;
    for (const RunSet &set : sets)
        gatherLevels(set, evaluations, baselines);

    FastPScores result;
    for (const auto &[key, evaluation] : evaluations) {
        std::set<QString> gpus;
        for (const auto &entry : evaluation.runs)
            gpus.insert(entry.second.gpu());
        gpus.erase(QString());
        const qsizetype before = std::ssize(result.scores) + result.unscored.size();
        for (const auto &[facts, baseline] : baselines) {
            if (baseline.level != evaluation.level || !gpus.contains(facts.last()))
                continue;
            if (!shareAPrecision(evaluation, baseline))
                result.unscored << whyNotAgainst(evaluation, baseline);
            else if (FastP score = scoreAgainst(evaluation, baseline, facts.last());
                     score.evaluated > score.onOtherGpus)
                result.scores.push_back(std::move(score));
        }
        if (std::ssize(result.scores) + result.unscored.size() == before)
            result.unscored << whyUnscored(evaluation, {gpus.begin(), gpus.end()});
    }
    return result;
}

} // namespace ks
