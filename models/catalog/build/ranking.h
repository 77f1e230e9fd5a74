#pragma once

#include "models/catalog/catalog.h"

namespace ks {

/// What ranking needs of a run beyond the catalog's columns.
struct TieFacts {
    Interval interval;
    bool hasInterval = false;
    bool sourceNative = false;

    static TieFacts of(const RunSpec &run)
    {
        const std::optional<Interval> &own = run.measurement.confidence95;
        return {own.value_or(Interval()), own.has_value(), run.sourceNative};
    }
};

/// Fills in the catalog's groups, order and ranks by KernelIndex's `ranking-v1`. The result does
/// not depend on the order of the rows.
void rankRuns(Catalog &catalog, const std::vector<TieFacts> &facts);
/// Ranks the few rows from `first` on in an otherwise ranked catalog. The result is that of
/// rankRuns(), in a fraction of the time.
void rankAddedRuns(Catalog &catalog, Row first);

Digest comparisonKey(const Catalog &catalog, Row row, const Digest &operation,
                     const Digest &correctnessKey);

} // namespace ks
