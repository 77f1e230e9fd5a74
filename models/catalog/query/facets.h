#pragma once

// The values that runs have under a query key, and how many runs have each.

#include "models/catalog/query/query.h"

namespace ks {

struct ValueCount {
    QString value; ///< Empty for unknown.
    std::int64_t runs = 0;
};

class Run;
QStringList valuesOf(const Run &run, QueryTerm::Subject subject);

/// Returns the most frequent value first. A run counts under each of its dtypes, shapes, flags and
/// axes; the values of Axis are the axes' names. Rank, Latency and Anywhere have no values.
std::vector<ValueCount> countValues(const Catalog &catalog, const Rows &rows,
                                    QueryTerm::Subject subject);
/// Counts the runs for each size of one axis, in ascending order of size.
std::vector<ValueCount> countAxisValues(const Catalog &catalog, const Rows &rows,
                                        const QString &axis);

} // namespace ks
