#pragma once

#include "models/catalog/build/entity_merger.h"
#include "models/catalog/build/ranking.h"

#include <QDateTime>
#include <deque>
#include <set>

namespace ks {

/// Sets the Stale flag on the runs that are stale at `now`, and clears it on the others.
void markStale(Catalog &catalog, const QDateTime &now);

/// Merges batches into a catalog. A run that several files hold becomes one row, with all that
/// each of them knew.
class CatalogBuilder {
public:
    /// The builder adds a few runs to a copy of `earlier`, if given. Only one may do so at a time.
    explicit CatalogBuilder(const Catalog *earlier = nullptr);

    /// Returns the catalog so far. It has no groups or ranks before finish().
    Catalog &catalog() { return *m_catalog; }
    Row firstNewRow() const { return m_firstRow; }
    /// `file` is a position in the catalog's files, and matters only for runs.
    void add(Batch batch, Index file);
    /// Returns the catalog and leaves the builder unusable. `now` decides what is stale. Returns
    /// null if the additions change the earlier catalog's entries, so that all must be read again.
    std::shared_ptr<Catalog> finish(const QDateTime &now);

private:
    struct RunState {
        std::size_t metadataHash = 0;
        StringId sourceId = 0;
        std::optional<bool> partsMatch;
    };
    struct StatedKey {
        Row row;
        Index file;
        std::uint32_t line;
        StringId hex; ///< An id in m_statedDigits.
    };

    void append(const RunRecord &record, TextRef manifest, Index file);
    void mergeDuplicate(Row row, const RunRecord &record, TextRef manifest, Index file);
    void mergeStanding(Row row, const RunRecord &record, Index file);
    void addRemark(Row row, const Remark &remark);
    Index metricIndex(const Metric &metric);
    void settleFlags();
    void computeKeys();

    std::shared_ptr<Catalog> m_catalog;
    Row m_firstRow;
    bool m_touchedEarlierRun = false;
    EntityMerger m_entities;
    IndexTable m_rows, m_metrics;
    // These two have an entry for each row from m_firstRow on.
    std::vector<TieFacts> m_tieFacts;
    std::vector<RunState> m_states;
    std::deque<StatedKey> m_statedKeys;
    StringPool m_statedDigits;
    std::set<std::string, std::less<>> m_supersededIds;
};

} // namespace ks
