// What KernelIndex's manifests do not say about FlashInfer-Bench.

#include "models/base/text.h"
#include "models/import/flashinfer/published.h"

#include <QDateTime>
#include <QDir>

namespace ks {
namespace {

class FlashInferBench : public ProblemSet {
public:
    const char *name() const override { return "flashinfer"; }
    const char *title() const override { return "FlashInfer-Bench"; }

    /// The revision is the commit that the catalog's manifests name.
    Publication publication() const override
    {
        const QString repository = "flashinfer-ai/flashinfer-trace";
        const QString revision = "da915083d4c7c5e61aa3005e3d17ae488e0fc71c";
        return {"flashinfer-bench",
                Publication::Host::HuggingFace,
                repository,
                revision,
                {"definitions", "workloads"},
                "Apache-2.0",
                repository + "/resolve/" + revision};
    }

    /// The records omit that the harness flushes L2 before each call, and that its timer changed.
    void addHarnessFacts(const Run &run, const Protocol &protocol,
                         HarnessFacts &facts) const override
    {
        if (protocol.harness != "flashinfer-bench")
            return;
        static const qint64 firstWithCupti =
            QDate(2026, 2, 1).startOfDay(Qt::UTC).toMSecsSinceEpoch();
        facts.cache = wire::Cache::Cold;
        facts.cacheIsAssumed = true;
        facts.timer = run.observedMs() >= firstWithCupti ? wire::Timer::Cupti : wire::Timer::Events;
    }

    wire::Form form() const override { return wire::Form::FlashInfer; }

    /// The operations of a user's own traces name their reference by its digest.
    std::string pathOf(const Operation &operation) const override
    {
        const bool isOurs = operation.reference.uri.starts_with("urn:sha256:") ||
                            operation.sourceUrl.startsWith(
                                "https://huggingface.co/datasets/flashinfer-ai/flashinfer-trace/");
        return isOurs ? flashinfer::definitionNameOf(operation) : std::string();
    }

    std::optional<ProblemFiles> filesIn(const QString &folder,
                                        const std::string &path) const override
    {
        const QString root =
            folder + (QDir(folder).exists("flashinfer_trace") ? "/flashinfer_trace" : "");
        const QString name = toQString(path);
        const QString definition = flashinfer::findUnder(root + "/definitions", name + ".json", 1);
        if (definition.isEmpty())
            return std::nullopt;
        // Without a `workloads` folder the traces serve, as each includes its workload.
        const QString lists = root + (QDir(root).exists("workloads") ? "/workloads" : "/traces");
        return flashinfer::readPublished(definition,
                                         flashinfer::findUnder(lists, name + ".jsonl", 2), root);
    }

    std::string publishedCase(const ProblemFiles &problem, const WantedCase &wanted) const override
    {
        return flashinfer::workloadOf(problem, wanted, true);
    }
};

} // namespace

const ProblemSet &flashInferBench()
{
    static const FlashInferBench set;
    return set;
}

} // namespace ks
