#pragma once

// What some runs say about each operation. A board is a comparison group.

#include "models/catalog/run.h"

namespace ks {

struct OperationSummary {
    /// This holds the best run on each board, in the catalog's order. A run that has a later repeat
    /// does not count, so one night's board is replaced by the next night's.
    Rows boards;
    std::vector<std::uint32_t> runsOnBoards;
    /// This run represents the operation. On the GPU with the most runs, it is a run of the
    /// implementation that leads the most boards (or in a tie the larger ones), on the board where
    /// that comes closest to the limit. Times of different boards are never compared. The user's
    /// reruns count only if nothing else is there.
    Row leader = 0;
    std::uint32_t boardsOnItsGpu = 0;
    std::uint32_t gpus = 0;
    std::int64_t runs = 0;
};

/// Returns the operations with the most runs first. `rows` must be in the catalog's order.
std::vector<OperationSummary> operationsAmong(const Catalog &catalog, const Rows &rows);

/// Returns the best timed run of this run's workload on each GPU, the fastest first.
Rows bestOnEachGpu(const Run &run);

} // namespace ks
