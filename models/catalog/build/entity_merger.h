#pragma once

#include "models/catalog/build/batch.h"
#include "models/catalog/catalog.h"

#include <unordered_set>

namespace ks {

/// Merges the entities that runs refer to into a catalog, by digest and in any order. A manifest
/// replaces a mere description, and of two manifests with different metadata the longer is kept.
class EntityMerger {
public:
    /// The catalog is empty, or a copy of a finished one that a few runs are to be added to.
    explicit EntityMerger(Catalog &catalog);

    /// Adds all but the runs. The batch's texts start at `firstBlock` of the catalog's store.
    void add(const Batch &batch, std::uint32_t firstBlock);
    /// Resolves the names that records gave only by reference.
    void finish();

    // Each of these returns an entry's index, and adds an empty entry if there is none yet.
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
    Digest correctnessKey(Index workload) const;
    /// Whether an entry that the catalog began with has changed, which could concern any run.
    bool changedEarlier() const { return m_changedEarlier || (m_isAdding && !m_misstated.empty()); }
    /// Whether a file gave other content under this entity's digest, and none gave the right one.
    bool isForged(const Entity &entity) const;

private:
    template <typename Entry>
    Index find(std::vector<Entry> &table, IndexTable &lookup, const Digest &digest)
    {
        // When only a few runs are added, searching the table is quicker than indexing it.
        const Index index =
            m_isAdding
                ? std::ranges::find(table, digest, &Entity::digest) - table.begin()
                : lookup.findOrAdd(std::hash<Digest>()(digest), static_cast<Index>(table.size()),
                                   [&](Index other) { return table[other].digest == digest; });
        if (index == table.size()) {
            table.emplace_back().digest = digest;
            if (m_isAdding)
                m_added.insert(digest);
        }
        return index;
    }

    /// Copies the record's manifest and title into the entity, unless it has better ones already.
    bool take(Entity &entity, const Record &record, std::uint32_t firstBlock);
    Slice addAxes(const Axes &axes);
    void addWorkload(const WorkloadRecord &record, std::uint32_t firstBlock);
    void addImplementation(const ImplementationRecord &record, std::uint32_t firstBlock);
    void addEnvironment(const EnvironmentRecord &record, std::uint32_t firstBlock);
    void addSource(const SourceRecord &record);
    StringId intern(std::string_view text) { return m_catalog.strings.intern(text); }

    Catalog &m_catalog;
    bool m_isAdding;
    bool m_changedEarlier = false;
    std::unordered_set<Digest> m_added; ///< Filled only when adding to a finished catalog.
    IndexTable m_operations, m_workloads, m_implementations, m_protocols, m_environments;
    std::unordered_map<StringId, Index> m_sourcesBySlug, m_sourcesById;
    std::unordered_map<StringId, StringId> m_projectNames;
    std::vector<StringId> m_projectOfImplementation;
    std::vector<Digest> m_correctnessKeys;
    std::unordered_set<Digest> m_misstated;
};

} // namespace ks
