#include "models/import/readers.h"

#include "models/base/text.h"
#include "models/import/kernelindex/submission.h"
#include "models/manifest/scalars.h"

#include <algorithm>

namespace ks {
namespace {

void readLifecycle(JsonValue record, RunRecord &run)
{
    const auto notice = [&](const QString &text) {
        run.remarks.push_back({Remark::Topic::Notice, text.toStdString()});
    };
    const JsonValue lifecycle = record["lifecycle"];
    run.supersedesId = lifecycle["supersedesId"].text();
    run.flags.setFlag(Flag::Superseded, lifecycle["supersededById"].isText());
    if (const JsonValue retracted = lifecycle["retracted"]; retracted.isObject()) {
        run.flags |= Flag::Retracted;
        notice(describeRetraction(retracted["at"], retracted["reason"]));
    }
    if (const JsonValue disputed = lifecycle["disputed"]; disputed.isObject())
        notice(Text::tr("Disputed: %1").arg(toQString(disputed["reason"].text())));
    if (record["illustrative"].isTrue())
        notice(Text::tr("The site calls this record illustrative: its figures are made up."));
}

void readAttestations(JsonValue list, RunRecord &run)
{
    list.forEachItem([&](JsonValue entry) {
        const std::optional<std::int64_t> ns = entry["observedNs"].integer();
        QStringList parts = {toQString(entry["type"].text()).replace('_', ' '),
                             toQString(entry["author"].text()),
                             toQString(entry["at"].text()).left(10),
                             ns ? QString("%1 ns").arg(*ns) : QString(),
                             toQString(entry["environmentSummary"].text()),
                             toQString(entry["body"].text()),
                             toQString(entry["evidenceUrl"].text())};
        run.remarks.push_back({Remark::Topic::Attestation, joinPresent(parts).toStdString()});
    });
    if (list.isArray() && !list.at(0).exists())
        run.remarks.push_back({Remark::Topic::Attestation, "No attestations yet."});
}

WorkloadRecord describedWorkload(JsonValue record)
{
    WorkloadRecord workload;
    workload.operationName = record["operation"]["name"].text();
    record["workload"]["axes"].forEachMember([&](std::string_view name, JsonValue value) {
        if (const std::optional<std::int64_t> size = value.integer())
            workload.described.axes.emplace_back(name, *size);
    });
    std::ranges::sort(workload.described.axes);
    // A tensor's value reads like "bf16 [8, 4096] align 16".
    record["workload"]["tensors"].forEachItem([&](JsonValue tensor) {
        const QString text = toQString(tensor["value"].text());
        workload.described.tensors.push_back(
            {tensor["key"].string(), text.section(' ', 0, 0).toStdString(),
             text.left(text.indexOf(']') + 1).section(' ', 1).toStdString()});
    });
    return workload;
}

} // namespace

bool isSiteRecord(JsonValue value)
{
    return value["manifest"]["run"]["apiVersion"].exists();
}

void readSiteRecord(Collector &collector, JsonValue record)
{
    RunRecord *run =
        collector.hasDistinctKeys(record["manifest"], "manifest")
            ? collector.addBundle(record["manifest"], "manifest", record["run"]["digest"])
            : nullptr;
    if (!run)
        return;
    run->siteId = record["run"]["id"].text();
    run->publishedMs = timestampMs(record["run"]["publishedAt"].text()).value_or(0);
    if (const std::optional<Evidence> level = evidenceNamed(toQString(record["evidence"].text()));
        level && level != Evidence::Local)
        run->evidence = *level;
    const JsonValue cohort = record["cohort"];
    // With a wrong digest, the rank was that of the run before it was changed.
    if (!run->wrongDigest)
        run->reportedRank =
            std::clamp<std::int64_t>(cohort["rank"].integer().value_or(0), 0, INT32_MAX);
    if (const std::string_view key = cohort["comparisonKey"].text();
        key.starts_with(digestPrefix)) {
        run->statedKey = key.substr(digestPrefix.size());
        run->remarks.push_back({Remark::Topic::ComparisonKey, run->statedKey});
    }
    readLifecycle(record, *run);
    readAttestations(record["attestations"], *run);

    Batch &batch = collector.batch();
    if (const JsonValue source = record["provenance"]["source"]; !run->source.empty()) {
        batch.sources.push_back({.slug = run->source,
                                 .name = source["name"].string(),
                                 .licence = source["license"].string(),
                                 .url = source["url"].string()});
    }
    batch.workloads.emplace_back(describedWorkload(record)).digest = run->workload;
    ImplementationRecord &implementation = batch.implementations.emplace_back();
    implementation.digest = run->implementation;
    implementation.title = record["implementation"]["name"].text();
    implementation.revision = record["implementation"]["revision"].text();
    implementation.project = record["project"]["name"].text();
}

} // namespace ks
