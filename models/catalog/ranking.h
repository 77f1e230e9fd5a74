#pragma once

#include "models/catalog/catalog.h"

namespace ks {

/// What ranking needs of a run beyond the catalog's columns.
struct TieFacts {
    Interval interval;
    bool hasInterval = false;
    bool sourceNative = false;
};

/// Fills in the catalog's groups, order and ranks by KernelIndex's `ranking-v1`. The result does
/// not depend on the order of the rows.
void rankRuns(Catalog &catalog, const std::vector<TieFacts> &facts);

Digest comparisonKey(const Catalog &catalog, Row row, const Digest &operation,
                     const Digest &correctnessKey);

} // namespace ks
