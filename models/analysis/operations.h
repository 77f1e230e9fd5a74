#pragma once

// What some runs say about each operation. A board is a comparison group.

#include "models/catalog/run.h"

namespace ks {

struct OperationSummary {
    /// The best of the runs on each board, in the catalog's order. A run that has a later repeat
    /// does not count, so a night's board is gone by the next night.
    Rows boards;
    std::vector<std::uint32_t> runsOnBoards;
    /// Stands for the operation: on the GPU with the most runs, the implementation that leads the
    /// most boards, or else the larger ones, where it comes closest to the limit. Times of
    /// different boards are never compared. The user's reruns count only where nothing else is
    /// there.
    Row leader = 0;
    std::uint32_t boardsOnItsGpu = 0;
    std::uint32_t gpus = 0;
    std::int64_t runs = 0;
};

/// Those with the most runs first. `rows` are in the catalog's order.
std::vector<OperationSummary> operationsAmong(const Catalog &catalog, const Rows &rows);

/// The best run with a time of the run's workload on each GPU, the fastest first.
Rows bestOnEachGpu(const Run &run);

} // namespace ks
