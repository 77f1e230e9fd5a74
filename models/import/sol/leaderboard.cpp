// What KernelIndex's manifests do not say about the leaderboard of SOL-ExecBench.

#include "models/base/text.h"
#include "models/import/flashinfer/published.h"

#include <QDir>

namespace ks {
namespace {

class SolLeaderboard : public ProblemSet {
public:
    const char *name() const override { return "sol-execbench"; }
    const char *title() const override { return "SOL-ExecBench"; }

    /// SOL-ExecBench's script takes recorded inputs from release 1.0 of FlashInfer's traces.
    Publication publication() const override
    {
        return {name(),
                Publication::Host::HuggingFace,
                "nvidia/SOL-ExecBench",
                "63699402f003496acc3af4eb534a5304a8ac1ea9",
                {"data/L1.parquet", "data/L2.parquet", "data/Quant.parquet",
                 "data/FlashInfer-Bench.parquet"},
                Text::tr("NVIDIA's own terms"),
                "flashinfer-ai/flashinfer-trace/resolve/1.0"};
    }

    wire::Form form() const override { return wire::Form::Sol; }

    std::string pathOf(const Operation &operation) const override
    {
        return operation.sourceUrl.startsWith(
                   "https://research.nvidia.com/benchmarks/sol-execbench/")
                   ? flashinfer::definitionNameOf(operation)
                   : std::string();
    }

    /// Expects the layout that its download script leaves: a folder for each subset and problem.
    std::optional<ProblemFiles> filesIn(const QString &folder,
                                        const std::string &path) const override
    {
        const QString problems =
            folder + (QDir(folder).exists("data/benchmark") ? "/data/benchmark" : "");
        const QString definition =
            flashinfer::findUnder(problems, toQString(path) + "/definition.json", 2);
        if (definition.isEmpty())
            return std::nullopt;
        return flashinfer::readPublished(definition,
                                         QFileInfo(definition).path() + "/workload.jsonl",
                                         folder + "/data/flashinfer-trace");
    }

    std::string publishedCase(const ProblemFiles &problem, const WantedCase &wanted) const override
    {
        return flashinfer::workloadOf(problem, wanted, false);
    }

    void addHarnessFacts(const Run &, const Protocol &protocol, HarnessFacts &facts) const override
    {
        if (!protocol.harness.starts_with("SOL-ExecBench"))
            return;
        facts.cache = wire::Cache::Cold;
        facts.cacheIsAssumed = true;
        facts.timer = wire::Timer::Cupti;
    }

    /// The suites say `mean`. Yet on two of the plain matrix products, all of the best figures are
    /// far below the mean of the times that the hardware needs for the cases.
    void completeSuite(const Operation &, Workload &suite) const override
    {
        suite.aggregationIsInDoubt |= suite.comparator == "sol_execbench_eval";
    }
};

} // namespace

const ProblemSet &solLeaderboard()
{
    static const SolLeaderboard leaderboard;
    return leaderboard;
}

} // namespace ks
