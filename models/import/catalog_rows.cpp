#include "models/import/catalog_rows.h"

#include "models/manifest/scalars.h"
#include "models/text.h"

namespace ks {
namespace {

const QString &manifestField()
{
    static const QString field = "row.manifest";
    return field;
}

Evidence evidenceOf(JsonValue row)
{
    if (row["independentReplicationCount"].integer() >= 2)
        return Evidence::Replicated;
    if (row["reproducedByKernelindex"].isTrue())
        return Evidence::Verified;
    if (row["sourceAvailable"].isTrue() && row["hasRawEvidence"].isTrue())
        return Evidence::Reproducible;
    return Evidence::Reported;
}

void readRun(Collector &collector, JsonValue row)
{
    if (!collector.hasDistinctKeys(row["manifest"], manifestField()))
        return;
    RunRecord *run = collector.addBundle(row["manifest"], manifestField(), row["runDigest"]);
    if (!run)
        return;
    run->siteId = row["id"].text();
    run->sourceId = row["sourceId"].text();
    run->supersedesId = row["supersedesId"].text();
    run->publishedMs = timestampMs(row["publishedAt"].text()).value_or(0);
    run->evidence = evidenceOf(row);
    if (const std::string_view key = row["comparisonKey"].text(); key.starts_with(digestPrefix))
        run->statedKey = key.substr(digestPrefix.size());
    if (row["retractedAt"].exists() && !row["retractedAt"].isNull()) {
        run->flags |= Flag::Retracted;
        const QString notice = Text::tr("Retracted %1: %2")
                                   .arg(toQString(row["retractedAt"].text()).left(10),
                                        toQString(row["retractionReason"].text()));
        run->remarks.push_back({Remark::Topic::Notice, notice.toStdString()});
    }
}

void readImplementation(Collector &collector, JsonValue row)
{
    if (collector.addOfKind(Kind::Implementation, row["manifest"], manifestField(),
                            row["implementationDigest"])) {
        collector.batch().implementations.back().projectId = row["projectId"].text();
    }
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
    if (!collector.hasDistinctKeys(row, "row"))
        return;
    if (table == "benchmark_runs") {
        readRun(collector, row);
    } else if (table == "workloads") {
        collector.add(row["manifest"], manifestField(), row["workloadDigest"]);
    } else if (table == "implementations") {
        readImplementation(collector, row);
    } else if (table == "operations") {
        collector.addOfKind(Kind::Operation, row["manifest"], manifestField(),
                            row["semanticDigest"]);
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
