#include "models/catalog/build/builder.h"

#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/catalog/run.h"
#include "models/catalog/storage/text_order.h"

#include <algorithm>
#include <cmath>
#include <future>
#include <numeric>

namespace ks {

void markStale(Catalog &catalog, const QDateTime &now)
{
    const std::int64_t staleBefore = now.addDays(-staleAfterDays).toMSecsSinceEpoch();
    RunColumns &runs = catalog.runs;
    for (Row row = 0; row < catalog.size(); ++row)
        runs.flags[row].setFlag(Flag::Stale,
                                runs.observedMs[row] != 0 && runs.observedMs[row] < staleBefore);
}

CatalogBuilder::CatalogBuilder(const Catalog *earlier)
    : m_catalog(Catalog::make(earlier)), m_firstRow(m_catalog->size()), m_entities(*m_catalog)
{
    for (const Metric &metric : std::exchange(m_catalog->metrics, {}))
        metricIndex(metric);
}

void CatalogBuilder::add(Batch batch, Index file)
{
    batch.texts.flush();
    const std::uint32_t firstBlock = m_catalog->manifests.adopt(std::move(batch.texts));
    m_entities.add(batch, firstBlock);
    for (auto [digest, text] : batch.embedded) {
        text.block += firstBlock;
        m_catalog->embedded.emplace(digest, text);
    }
    for (const RunRecord &record : batch.runs) {
        if (m_firstRow > 0 &&
            rowWithDigest(*m_catalog, record.digest).value_or(m_firstRow) < m_firstRow) {
            m_touchedEarlierRun = true;
            continue;
        }
        TextRef manifest = record.text;
        manifest.block += firstBlock;
        const Row row =
            m_rows.findOrAdd(std::hash<Digest>()(record.digest), m_catalog->size(), [&](Row other) {
                return m_catalog->runs.digest[other] == record.digest;
            });
        if (row == m_catalog->size())
            append(record, manifest, file);
        else
            mergeDuplicate(row, record, manifest, file);
        mergeStanding(row, record, file);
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
    runs.digest.add(record.digest);
    runs.manifest.add(manifest);
    runs.workload.add(m_entities.workload(record.workload));
    runs.implementation.add(m_entities.implementation(record.implementation));
    runs.protocol.add(m_entities.protocol(record.protocol));
    runs.environment.add(m_entities.environment(record.environment));
    runs.metric.add(metricIndex(measurement.metric));
    runs.source.add(m_entities.source(record.source));
    runs.file.add(file);
    runs.value.add(measurement.value.value_or(NAN));
    runs.samples.add(measurement.samples.value_or(0));
    runs.observedMs.add(record.observedMs);
    runs.valueStatistic.add(m_catalog->strings.intern(measurement.valueStatistic()));
    runs.status.add(m_catalog->strings.intern(record.status));
    runs.externalId.add(m_catalog->externalIds.add(record.externalId));
    runs.flags.push_back(noisy ? Flags(Flag::Noisy) : Flags());
    runs.evidence.add(Evidence::Reported);
    runs.publishedMs.add(0);
    runs.siteId.add(0);
    runs.reportedRank.add(0);
    m_tieFacts.push_back(TieFacts::of(record));
    m_states.push_back({.metadataHash = record.metadataHash});
}

void CatalogBuilder::mergeDuplicate(Row row, const RunRecord &record, TextRef manifest, Index file)
{
    if (file != m_catalog->runs.file[row]) {
        std::vector<Index> &further = m_catalog->furtherFiles[row];
        if (further.empty() || further.back() != file)
            further.push_back(file);
    }
    if (record.metadataHash == m_states[row - m_firstRow].metadataHash)
        return;
    // The longest manifest is kept, so that the choice does not depend on the order of the files.
    TextRef &own = m_catalog->runs.manifest[row];
    std::string other = m_catalog->manifests.read(manifest);
    if (std::string kept = m_catalog->manifests.read(own);
        std::pair(other.size(), other) > std::pair(kept.size(), kept)) {
        own = manifest;
        m_states[row - m_firstRow].metadataHash = record.metadataHash;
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
    if (!record.siteId.empty() && record.siteId != Run(*m_catalog, row).siteId())
        runs.siteId[row] = m_catalog->siteIds.add(record.siteId);

    RunState &state = m_states[row - m_firstRow];
    // One intact copy proves the run. The damaged copy still has its message.
    state.partsMatch = std::max(state.partsMatch, record.partsMatch);
    if (!record.sourceId.empty())
        state.sourceId = strings.intern(record.sourceId);
    if (!record.supersedesId.empty())
        m_supersededIds.insert(record.supersedesId);
    if (!record.statedKey.empty())
        m_statedKeys.push_back({row, file, static_cast<std::uint32_t>(record.line),
                                m_statedDigits.intern(record.statedKey)});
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
    std::vector<Metric> &metrics = m_catalog->metrics;
    const std::hash<std::string> hash;
    const Index index = m_metrics.findOrAdd(
        hash(metric.name) + 3 * hash(metric.statistic) + 7 * hash(metric.unit),
        static_cast<Index>(metrics.size()), [&](Index other) { return metrics[other] == metric; });
    if (index == metrics.size())
        metrics.push_back(metric);
    return index;
}

void CatalogBuilder::settleFlags()
{
    RunColumns &runs = m_catalog->runs;
    for (Row row = m_firstRow; row < m_catalog->size(); ++row) {
        const Run run(*m_catalog, row);
        const std::optional<Index> operation = run.workload().operation;
        if (m_states[row - m_firstRow].partsMatch == false || m_entities.isForged(run.workload()) ||
            m_entities.isForged(run.implementation()) ||
            (operation && m_entities.isForged(m_catalog->operations[*operation]))) {
            runs.flags[row] |= Flag::DigestMismatch;
        }
        if (m_supersededIds.contains(run.siteId()))
            runs.flags[row] |= Flag::Superseded;
        if (run.source().slug == 0)
            runs.source[row] = m_entities.sourceWithId(m_states[row - m_firstRow].sourceId)
                                   .value_or(runs.source[row]);
    }
}

void CatalogBuilder::computeKeys()
{
    Catalog &catalog = *m_catalog;
    inParallel(catalog.groups.size(), 512, [&](std::size_t first, std::size_t end) {
        for (Group &group : std::span(catalog.groups).subspan(first, end - first)) {
            const Row row = catalog.order[group.members.first];
            if (row < m_firstRow)
                continue;
            const Index workload = catalog.runs.workload[row];
            if (const std::optional<Index> operation = catalog.workloads[workload].operation) {
                group.key = comparisonKey(catalog, row, catalog.operations[*operation].digest,
                                          m_entities.correctnessKey(workload));
            }
        }
    });
    // Most runs of a group state the same key, so it is compared only once.
    std::vector<StringId> confirmed(catalog.groups.size());
    for (const StatedKey &stated : m_statedKeys) {
        const Index group = catalog.runs.group[stated.row];
        if (confirmed[group] == stated.hex)
            continue;
        const std::optional<Digest> &key = catalog.groups[group].key;
        if (!key || key->startsWith(m_statedDigits[stated.hex])) {
            confirmed[group] = stated.hex;
        } else {
            catalog.diagnostics.push_back(
                {Severity::Warning, catalog.files[stated.file].path, stated.line, "comparisonKey",
                 Text::tr("the file states sha256:%1, but the manifests give %2, which is used")
                     .arg(toQString(m_statedDigits[stated.hex]), toQString(key->toString()))});
        }
    }
}

std::shared_ptr<Catalog> CatalogBuilder::finish(const QDateTime &now)
{
    if (m_touchedEarlierRun || m_entities.changedEarlier() ||
        (m_firstRow > 0 && !m_supersededIds.empty()))
        return nullptr;
    m_entities.finish();
    const StringPool &strings = m_catalog->strings;
    m_rows = {};
    std::future<void> sorting;
    if (m_catalog->size() >= 20'000) {
        sorting = std::async(std::launch::async | std::launch::deferred,
                             [&] { addPositionsOfNewTexts(strings, m_catalog->textPositions); });
    }
    settleFlags();
    m_states = std::vector<RunState>();
    markStale(*m_catalog, now);
    if (m_firstRow == 0)
        rankRuns(*m_catalog, m_tieFacts);
    else
        rankAddedRuns(*m_catalog, m_firstRow);
    computeKeys();
    if (sorting.valid())
        sorting.get();
    return std::move(m_catalog);
}

} // namespace ks
