#include "models/import/readers.h"

#include "models/base/text.h"
#include "models/import/kernelindex/submission.h"
#include "models/manifest/scalars.h"

namespace ks {
namespace {

const QString &manifestField()
{
    static const QString field = "row.manifest";
    return field;
}

void readRun(Collector &collector, JsonValue row)
{
    const auto [bundle, digest, id, source, supersedes, published, statedKey, retracted,
                replications, reproduced, hasSource, hasEvidence] =
        row.pick({"manifest", "runDigest", "id", "sourceId", "supersedesId", "publishedAt",
                  "comparisonKey", "retractedAt", "independentReplicationCount",
                  "reproducedByKernelindex", "sourceAvailable", "hasRawEvidence"});
    if (!collector.hasDistinctKeys(bundle, manifestField()))
        return;
    RunRecord *run = collector.addBundle(bundle, manifestField(), digest);
    if (!run)
        return;
    run->siteId = id.text();
    run->sourceId = source.text();
    run->supersedesId = supersedes.text();
    run->publishedMs = timestampMs(published.text()).value_or(0);
    if (replications.integer() >= 2)
        run->evidence = Evidence::Replicated;
    else if (reproduced.isTrue())
        run->evidence = Evidence::Verified;
    else
        run->evidence = hasSource.isTrue() && hasEvidence.isTrue() ? Evidence::Reproducible
                                                                   : Evidence::Reported;
    if (const std::string_view key = statedKey.text(); key.starts_with(digestPrefix))
        run->statedKey = key.substr(digestPrefix.size());
    if (retracted.exists() && !retracted.isNull()) {
        run->flags |= Flag::Retracted;
        const QString notice = describeRetraction(retracted, row["retractionReason"]);
        run->remarks.push_back({Remark::Topic::Notice, notice.toStdString()});
    }
}

void readImplementation(Collector &collector, JsonValue row)
{
    if (collector.addOfKind(Kind::Implementation, row["manifest"], manifestField(),
                            row["implementationDigest"])) {
        collector.batch().implementations.back().projectId = row["projectId"].text();
        collector.batch().implementations.back().slug = row["slug"].text();
    }
}

void readOperation(Collector &collector, JsonValue row)
{
    if (!collector.addOfKind(Kind::Operation, row["manifest"], manifestField(),
                             row["semanticDigest"]))
        return;
    row["tags"].forEachItem(
        [&](JsonValue tag) { collector.batch().operations.back().tags.push_back(tag.string()); });
}

void readSource(Collector &collector, JsonValue row)
{
    const JsonValue policy = row["policy"];
    collector.batch().sources.push_back(
        {row["slug"].string(), row["id"].string(), row["name"].string(), policy["license"].string(),
         policy["attribution"].string(), policy["url"].string(), policy["terms"].string()});
}

void readArtifact(Collector &collector, JsonValue row)
{
    if (const std::optional<Digest> digest = Digest::parse(row["contentDigest"].text())) {
        collector.batch().artifacts.push_back(
            {*digest, row["mediaType"].string(), row["uri"].string(), row["license"].string()});
    }
}

} // namespace

void readCatalogRow(Collector &collector, std::string_view table, JsonValue row)
{
    if (!collector.hasDistinctKeys(row, QStringLiteral("row")))
        return;
    if (table == "benchmark_runs") {
        readRun(collector, row);
    } else if (table == "workloads") {
        collector.add(row["manifest"], manifestField(), row["workloadDigest"]);
    } else if (table == "implementations") {
        readImplementation(collector, row);
    } else if (table == "operations") {
        readOperation(collector, row);
    } else if (table == "projects") {
        collector.addOfKind(Kind::Project, row["manifest"], manifestField());
        collector.batch().projects.push_back({row["id"].string(), row["name"].string()});
    } else if (table == "sources") {
        readSource(collector, row);
    } else if (table == "artifacts") {
        readArtifact(collector, row);
    } else if (table == "serving_runs") {
        ++collector.batch().servingRuns;
    }
}

} // namespace ks
