#include "models/store/cache/catalog_file.h"

namespace ks {

// Each of these names all members, so that a new one stops the build here.

static void transfer(Archive &archive, Metric &metric)
{
    auto &[name, statistic, unit] = metric;
    archive(name, statistic, unit);
}

static void transfer(Archive &archive, Remark &remark)
{
    auto &[topic, text] = remark;
    archive(topic, text);
}

static void transfer(Archive &archive, InputFile &file)
{
    auto &[path, runs, named, inLibrary, unrelated, failed, cutOff, entryChangedMs] = file;
    archive(path, runs, named, inLibrary, unrelated, failed, cutOff, entryChangedMs);
}

static void transfer(Archive &archive, Diagnostic &diagnostic)
{
    auto &[severity, file, line, field, cause] = diagnostic;
    archive(severity, file, line, field, cause);
}

static void transfer(Archive &archive, RunColumns &runs)
{
    auto &[digest, manifest, workload, implementation, protocol, environment, metric, source, file,
           value, samples, observedMs, publishedMs, valueStatistic, status, externalId, siteId,
           reportedRank, evidence, group, rank, flags] = runs;
    archive(digest, manifest, workload, implementation, protocol, environment, metric, source, file,
            value, samples, observedMs, publishedMs, valueStatistic, status, externalId, siteId,
            reportedRank, evidence, group, rank, flags);
}

void transfer(Archive &archive, Catalog &catalog)
{
    archive(catalog.runs, catalog.operations, catalog.workloads, catalog.implementations,
            catalog.protocols, catalog.environments, catalog.metrics, catalog.sources,
            catalog.groups, catalog.axes, catalog.tensors, catalog.caseWork, catalog.caseAxes,
            catalog.artifacts, catalog.embedded, catalog.order, catalog.remarks,
            catalog.furtherFiles, catalog.reruns, catalog.strings, catalog.externalIds,
            catalog.siteIds, catalog.textPositions, catalog.manifests, catalog.engineNames,
            catalog.files, catalog.sideFiles, catalog.diagnostics, catalog.manifestsChecked,
            catalog.servingRuns, catalog.unrelatedFiles);
}

} // namespace ks
