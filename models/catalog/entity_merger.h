#pragma once

#include "models/catalog/batch.h"
#include "models/catalog/catalog.h"

#include <unordered_set>

namespace ks {

/// Merges what runs point at into a catalog, by digest and in any order. A manifest takes the
/// place of a description, and of two with different metadata the longer stays.
class EntityMerger {
public:
    explicit EntityMerger(Catalog &catalog) : m_catalog(catalog) {}

    /// Everything but the runs. The batch's texts start at `firstBlock` of the catalog's store.
    void add(const Batch &batch, std::uint32_t firstBlock);
    /// Resolves the names that records gave only by reference.
    void finish();

    // Each makes an empty entry where there is none yet.
    Index workload(const Digest &digest) { return find(m_catalog.workloads, m_workloads, digest); }
    Index implementation(const Digest &digest)
    {
        return find(m_catalog.implementations, m_implementations, digest);
    }
    Index protocol(const Digest &digest) { return find(m_catalog.protocols, m_protocols, digest); }
    Index environment(const Digest &digest)
    {
        return find(m_catalog.environments, m_environments, digest);
    }
    Index source(std::string_view slug);

    std::optional<Index> sourceWithId(StringId id) const;
    const Digest &correctnessKey(Index workload) const { return m_correctnessKeys.at(workload); }
    /// Whether a file gave other content under this entity's digest, and none gave the right one.
    bool isForged(const Entity &entity) const;

private:
    template <typename Entry>
    static Index find(std::vector<Entry> &table, IndexTable &lookup, const Digest &digest)
    {
        const Index index =
            lookup.findOrAdd(std::hash<Digest>()(digest), static_cast<Index>(table.size()),
                             [&](Index other) { return table[other].digest == digest; });
        if (index == table.size())
            table.emplace_back().digest = digest;
        return index;
    }

    /// Whether the record adds to what is known. If so, its common part has been taken.
    bool take(Entity &entity, const Record &record, std::uint32_t firstBlock);
    Slice addAxes(const AxisRecords &axes);
    void addWorkload(const WorkloadRecord &record, std::uint32_t firstBlock);
    void addImplementation(const ImplementationRecord &record, std::uint32_t firstBlock);
    void addEnvironment(const EnvironmentRecord &record, std::uint32_t firstBlock);
    void addSource(const SourceRecord &record);
    StringId intern(std::string_view text) { return m_catalog.strings.intern(text); }

    Catalog &m_catalog;
    IndexTable m_operations, m_workloads, m_implementations, m_protocols, m_environments;
    std::unordered_map<StringId, Index> m_sourcesBySlug, m_sourcesById;
    std::unordered_map<StringId, StringId> m_projectNames;
    std::vector<StringId> m_projectOfImplementation;
    std::vector<Digest> m_correctnessKeys;
    std::unordered_set<Digest> m_misstated;
};

} // namespace ks
