#pragma once

// The operations of one neural network, each at the size that is nearest to a chosen one.

#include "models/analysis/operations.h"

namespace ks {

/// Returns whether a term of the query names a model that all these operations are tagged with.
bool namesModel(const Catalog &catalog, const Query &query,
                const std::vector<OperationSummary> &operations);

/// Returns the axis that counts the tokens or sequences of one step, such as `m` or `batch_size`.
std::optional<Axis> batchAxisOf(const Run &run);
/// Returns the sizes of that axis that are worth offering for these runs, in ascending order.
std::vector<std::int64_t> batchSizesAmong(const Catalog &catalog, const Rows &rows);

/// Summarises each operation at its batch size nearest to `size`. The slowest come first, and last
/// those that have no such axis. `rows` must be in the catalog's order.
std::vector<OperationSummary> operationsAtSize(const Catalog &catalog, const Rows &rows,
                                               std::int64_t size);

} // namespace ks
