#include "models/catalog/builder.h"

#include "models/catalog/run.h"
#include "models/text.h"

#include <algorithm>
#include <cmath>

namespace ks {

CatalogBuilder::CatalogBuilder() : m_catalog(std::make_shared<Catalog>()), m_entities(*m_catalog) {}

void CatalogBuilder::add(Batch batch, Index file)
{
    batch.texts.flush();
    const std::uint32_t firstBlock = m_catalog->manifests.adopt(std::move(batch.texts));
    m_entities.add(batch, firstBlock);
    for (const RunRecord &record : batch.runs) {
        TextRef manifest = record.text;
        manifest.block += firstBlock;
        const auto [found, added] = m_rows.emplace(record.digest, m_catalog->size());
        if (added)
            append(record, manifest, file);
        else
            mergeAgain(found->second, record, manifest, file);
        mergeStanding(found->second, record, file);
        ++m_catalog->files[file].runs;
    }
    m_catalog->servingRuns += batch.servingRuns;
    m_catalog->manifestsChecked += batch.manifestsChecked;
}

void CatalogBuilder::append(const RunRecord &record, TextRef manifest, Index file)
{
    const Measurement &measurement = record.measurement;
    const bool noisy =
        measurement.mean && measurement.deviation && *measurement.deviation > *measurement.mean / 4;
    RunColumns &runs = m_catalog->runs;
    runs.digest.push_back(record.digest);
    runs.manifest.push_back(manifest);
    runs.workload.push_back(m_entities.workload(record.workload));
    runs.implementation.push_back(m_entities.implementation(record.implementation));
    runs.protocol.push_back(m_entities.protocol(record.protocol));
    runs.environment.push_back(m_entities.environment(record.environment));
    runs.metric.push_back(metricIndex(measurement.metric));
    runs.source.push_back(m_entities.source(record.source));
    runs.file.push_back(file);
    runs.value.push_back(measurement.value.value_or(NAN));
    runs.samples.push_back(measurement.samples.value_or(0));
    runs.observedMs.push_back(record.observedMs);
    runs.valueStatistic.push_back(m_catalog->strings.intern(measurement.valueStatistic()));
    runs.status.push_back(m_catalog->strings.intern(record.status));
    runs.externalId.push_back(m_catalog->strings.intern(record.externalId));
    runs.flags.push_back(noisy ? Flags(Flag::Noisy) : Flags());
    runs.evidence.push_back(Evidence::Reported);
    runs.publishedMs.push_back(0);
    runs.siteId.push_back(0);
    runs.reportedRank.push_back(0);
    m_tieFacts.push_back({measurement.confidence95, record.sourceNative});
    m_states.push_back({.metadataHash = record.metadataHash});
}

void CatalogBuilder::mergeAgain(Row row, const RunRecord &record, TextRef manifest, Index file)
{
    if (file != m_catalog->runs.file[row]) {
        std::vector<Index> &further = m_catalog->furtherFiles[row];
        if (further.empty() || further.back() != file)
            further.push_back(file);
    }
    if (record.metadataHash == m_states[row].metadataHash)
        return;
    // Which is the run's own manifest must not depend on the order of the files.
    TextRef &own = m_catalog->runs.manifest[row];
    std::string other = m_catalog->manifests.read(manifest);
    if (std::string kept = m_catalog->manifests.read(own);
        std::pair(other.size(), other) > std::pair(kept.size(), kept)) {
        own = manifest;
        m_states[row].metadataHash = record.metadataHash;
        other = std::move(kept);
    }
    addRemark(row, {Remark::Topic::OtherManifest, other});
}

void CatalogBuilder::mergeStanding(Row row, const RunRecord &record, Index file)
{
    RunColumns &runs = m_catalog->runs;
    StringPool &strings = m_catalog->strings;
    runs.flags[row] |= record.flags;
    if (record.wrongDigest)
        runs.flags[row] |= Flag::DigestMismatch;
    runs.evidence[row] = std::max(runs.evidence[row], record.evidence);
    runs.publishedMs[row] = std::max(runs.publishedMs[row], record.publishedMs);
    // Ranks only get worse as a catalog grows, so the larger is from the later page.
    runs.reportedRank[row] = std::max(runs.reportedRank[row], record.reportedRank);
    if (!record.siteId.empty())
        runs.siteId[row] = strings.intern(record.siteId);

    RunState &state = m_states[row];
    // One intact copy proves the run. The damaged copy still has its message.
    state.partsMatch = std::max(state.partsMatch, record.partsMatch);
    if (!record.sourceId.empty())
        state.sourceId = strings.intern(record.sourceId);
    if (!record.supersedesId.empty())
        m_supersededIds.insert(strings.intern(record.supersedesId));
    if (!record.statedKey.empty())
        m_statedKeys.push_back({row, file, record.line, record.statedKey});
    if (record.checked) {
        if (Rows &reruns = m_catalog->reruns[*record.checked]; std::ranges::count(reruns, row) == 0)
            reruns.push_back(row);
    }
    for (const Remark &remark : record.remarks)
        addRemark(row, remark);
}

void CatalogBuilder::addRemark(Row row, const Remark &remark)
{
    std::vector<Remark> &remarks = m_catalog->remarks[row];
    if (std::ranges::find(remarks, remark) == remarks.end())
        remarks.push_back(remark);
}

Index CatalogBuilder::metricIndex(const Metric &metric)
{
    const auto [found, added] =
        m_metrics.emplace(metric.key(), static_cast<Index>(m_catalog->metrics.size()));
    if (added)
        m_catalog->metrics.push_back(metric);
    return found->second;
}

void CatalogBuilder::settleFlags(const QDateTime &now)
{
    const std::int64_t staleBefore = now.addDays(-staleAfterDays).toMSecsSinceEpoch();
    RunColumns &runs = m_catalog->runs;
    for (Row row = 0; row < m_catalog->size(); ++row) {
        const Run run(*m_catalog, row);
        const std::optional<Index> operation = run.workload().operation;
        if (m_states[row].partsMatch == false || m_entities.isForged(run.workload()) ||
            m_entities.isForged(run.implementation()) ||
            (operation && m_entities.isForged(m_catalog->operations[*operation]))) {
            runs.flags[row] |= Flag::DigestMismatch;
        }
        if (m_supersededIds.contains(runs.siteId[row]))
            runs.flags[row] |= Flag::Superseded;
        if (runs.observedMs[row] != 0 && runs.observedMs[row] < staleBefore)
            runs.flags[row] |= Flag::Stale;
        if (run.source().slug == 0)
            runs.source[row] =
                m_entities.sourceWithId(m_states[row].sourceId).value_or(runs.source[row]);
    }
}

void CatalogBuilder::computeKeys()
{
    Catalog &catalog = *m_catalog;
    for (Group &group : catalog.groups) {
        const Row row = catalog.order[group.members.first];
        const Index workload = catalog.runs.workload[row];
        if (const std::optional<Index> operation = catalog.workloads[workload].operation) {
            group.key = comparisonKey(catalog, row, catalog.operations[*operation].digest,
                                      m_entities.correctnessKey(workload));
        }
    }
    for (const StatedKey &stated : m_statedKeys) {
        const std::optional<Digest> &key = catalog.groups[catalog.runs.group[stated.row]].key;
        if (key && !key->startsWith(stated.hex)) {
            catalog.problems.push_back(
                {Severity::Warning, catalog.files[stated.file].path, stated.line, "comparisonKey",
                 Text::tr("the file states sha256:%1, but the manifests give %2, which is used")
                     .arg(toQString(stated.hex), toQString(key->toString()))});
        }
    }
}

std::shared_ptr<Catalog> CatalogBuilder::finish(const QDateTime &now)
{
    m_entities.finish();
    settleFlags(now);
    rankRuns(*m_catalog, m_tieFacts);
    computeKeys();
    m_catalog->strings.seal();
    return std::move(m_catalog);
}

} // namespace ks
