#include "models/analysis/fast_p.h"

#include "models/manifest/kernelbench_problems.h"
#include "models/text.h"

#include <algorithm>
#include <set>

namespace ks {
namespace {

/// The runs of one file and level, by the number of their problem.
struct LevelRuns {
    QString name, level;
    std::map<int, Run> runs;
};

using LevelSets = std::map<QStringList, LevelRuns>;

void gatherLevels(const RunSet &set, LevelSets &evaluations, LevelSets &baselines)
{
    for (const Row row : set.rows) {
        const Run run(set.catalog, row);
        const std::string_view source = set.catalog.strings[run.source().slug];
        const bool isBaseline = source == kernelbench::sourceSlug;
        if (!isBaseline && source != kernelbench::evaluationSlug)
            continue;
        // The file, the mode or the sample, the level, and the problem.
        const QStringList id = run.externalId().split('/');
        const int number = id.value(3).section('_', 0, 0).toInt();
        if (id.size() != 4 || number <= 0 || (isBaseline ? run.rank() == 0 : id[1] != "0"))
            continue;
        LevelRuns &runs =
            isBaseline ? baselines[id.mid(0, 3) << run.gpu()] : evaluations[id.mid(0, 3)];
        runs.name = isBaseline ? run.briefImplementationName() + " (" + id[0] + ')'
                               : run.implementationName();
        runs.level = id[2];
        runs.runs.emplace(number, run);
    }
}

FastP scoreAgainst(const LevelRuns &evaluation, const LevelRuns &baseline, const QString &gpu)
{
    FastP score{evaluation.name, baseline.name, gpu, evaluation.level};
    for (const auto &[number, reference] : baseline.runs) {
        const auto found = evaluation.runs.find(number);
        const Run *run = found == evaluation.runs.end() ? nullptr : &found->second;
        if (run && !run->gpu().isEmpty() && run->gpu() != gpu)
            continue;
        ++score.problems;
        if (!run)
            continue;
        ++score.evaluated;
        score.sizesConfirmed &= run->workload().digest == reference.workload().digest &&
                                !run->flags().testFlag(Flag::SizeUnconfirmed);
        if (run->rank() != 0)
            score.speedups.push_back(reference.value().value_or(0) / run->value().value_or(1));
    }
    return score;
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
        const std::size_t before = result.scores.size();
        for (const auto &[facts, baseline] : baselines) {
            if (baseline.level != evaluation.level || !gpus.contains(facts.last()))
                continue;
            if (FastP score = scoreAgainst(evaluation, baseline, facts.last()); score.evaluated > 0)
                result.scores.push_back(std::move(score));
        }
        if (result.scores.size() == before)
            result.unscored << whyUnscored(evaluation, {gpus.begin(), gpus.end()});
    }
    return result;
}

} // namespace ks
