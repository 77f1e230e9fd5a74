#include "models/base/text.h"
#include "models/import/collect/collector.h"
#include "models/import/kernelbench/hosts.h"
#include "models/import/kernelbench/problems.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace ks::kernelbench {
namespace {

bool wasChanged(std::string_view externalId, const Problem &problem)
{
    const Host *host = hostOf(externalId);
    return host && host->hasChanged(problem.path);
}

void addManifests(Collector &collector, const Problem &problem)
{
    const auto add = [&](const nlohmann::json &manifest) { collector.addMade(manifest, {}); };
    add(operationManifest(problem.path, &problem));
    add(workloadManifest(problem.path, &problem, problem.operation));
    for (const Mode &mode : {Mode::eager(), Mode::compiled()})
        add(implementationManifest(problem.path, &problem, problem.operation, mode));
}

/// Adds the source's credit, flags the changed problems, and supplies the manifests that a page or
/// a bare run only names. Manifests are matched by digest, so nothing is guessed.
void addKnownFacts(CatalogBuilder &builder)
{
    Catalog &catalog = builder.catalog();
    Collector collector({});
    Batch &batch = collector.batch();
    std::unordered_set<const Problem *> incomplete;
    std::vector<Index> implementations;
    for (Row row = builder.firstNewRow(); row < catalog.size(); ++row) {
        const Run run(catalog, row);
        if (catalog.strings[run.source().slug] != sourceSlug)
            continue;
        implementations.push_back(catalog.runs.implementation[row]);
        const Problem *problem = problemWithWorkload(run.workload().digest);
        if (!problem)
            continue;
        if (wasChanged(catalog.externalIds[catalog.runs.externalId[row]], *problem))
            catalog.runs.flags[row] |= Flag::ProblemChanged;
        if ((!run.workload().manifest || !run.implementation().manifest) &&
            incomplete.insert(problem).second) {
            addManifests(collector, *problem);
        }
    }
    if (implementations.empty())
        return;

    batch.manifestsChecked = 0; // These manifests are in none of the user's files.
    batch.sources.push_back({.slug = sourceSlug,
                             .name = "KernelBench baseline timings",
                             .licence = "MIT",
                             .attribution = "KernelBench (Scaling Intelligence Lab)",
                             .url = repository});
    builder.add(std::move(batch), 0);
    for (const Index index : implementations) {
        StringId &project = catalog.implementations[index].project;
        project = project != 0 ? project : catalog.strings.intern("PyTorch");
    }
}

class KernelBench : public ProblemSet {
public:
    const char *name() const override { return sourceSlug; }
    const char *title() const override { return "KernelBench"; }
    std::span<const Problem> problems() const override { return allProblems(); }

    nlohmann::json operationOf(const Problem &problem) const override
    {
        return operationManifest(problem.path, &problem);
    }

    nlohmann::json workloadOf(const Problem &problem) const override
    {
        return workloadManifest(problem.path, &problem, problem.operation);
    }

    nlohmann::json sourceOf(const Problem &problem) const override
    {
        return implementationManifest(problem.path, &problem, problem.operation,
                                      Mode::eager())["spec"]["source"];
    }

    void addFacts(CatalogBuilder &builder) const override { addKnownFacts(builder); }

    void addHarnessFacts(const Run &run, const Protocol &protocol,
                         HarnessFacts &facts) const override
    {
        if (protocol.harness.starts_with("KernelBench"))
            facts.flushBytes = flushBytes;
        if (const Host *host = hostOf(run.externalId().toStdString())) {
            facts.cache = host->flushedCache ? wire::Cache::Cold : wire::Cache::Warm;
            facts.cacheIsAssumed = host->flushedCache;
            facts.pytorch = host->pytorch;
        }
    }

    /// An evaluation's name is a hash that no other shares, so runs are paired by sample number.
    std::optional<PairingName> pairingNameOf(const Run &run) const override
    {
        if (run.catalog().strings[run.source().slug] != evaluationSlug)
            return std::nullopt;
        return PairingName{"sample " + run.externalId().section('/', 1, 1),
                           run.externalId().section('/', 0, 0)};
    }

    std::optional<std::string> pathOfUnknownSize(const Operation &operation) const override
    {
        return pathInExpression(operation.expression);
    }

    Publication publication() const override
    {
        return {sourceSlug, Publication::Host::GitHub, "ScalingIntelligence/KernelBench",
                commit,     {"KernelBench"},           "MIT"};
    }

    wire::Form form() const override { return wire::Form::Model; }

    std::optional<ProblemFiles> filesIn(const QString &folder,
                                        const std::string &path) const override
    {
        for (const QString &root : {folder + "/KernelBench", folder}) {
            const QString file = root + '/' + toQString(path);
            if (const std::optional<std::string> content = readProblemFile(file))
                return ProblemFiles{file, *content, {{path, *content}}};
        }
        return std::nullopt;
    }

    bool isEntryPoint(std::string_view symbol) const override { return symbol == "Model.forward"; }

    std::string pathOf(const Operation &operation) const override
    {
        static const QRegularExpression inCheckout(R"(/KernelBench/(level\d+/[^/]+\.py)\z)");
        return inCheckout.match(toQString(operation.reference.uri)).captured(1).toStdString();
    }

    /// Only these names reach torch.compile, whatever a file says.
    bool readMode(const Implementation &implementation, wire::Replay &replay) const override
    {
        static const QRegularExpression compiled(
            R"(\Atorch_compile_(inductor|cudagraphs))"
            R"((?:_(default|reduce_overhead|max_autotune(?:_no_cudagraphs)?))?\z)");
        const QRegularExpressionMatch match = compiled.match(toQString(implementation.interface));
        replay.backend = match.captured(1).toStdString();
        replay.mode = match.captured(2).replace('_', '-').toStdString();
        return match.hasMatch() || implementation.interface == "torch_eager";
    }
};

} // namespace

const ProblemSet &problemSet()
{
    static const KernelBench set;
    return set;
}

} // namespace ks::kernelbench
