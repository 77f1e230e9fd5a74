#pragma once

// What some runs say about each operation, or about each of its comparison groups.

#include "models/catalog/query/query.h"
#include "models/catalog/run.h"

#include <array>

namespace ks {

struct OperationSummary {
    /// The field has this many bins, evenly spaced on a log scale from the best to `widestField`.
    static constexpr std::size_t fieldBins = 20;
    static constexpr double widestField = 10;

    /// This run represents the operation. On the GPU with the most runs, it is a run of the
    /// implementation that leads the most groups (or in a tie the larger ones), in the group where
    /// that comes closest to the floor. Times of different groups are never compared. The user's
    /// reruns count only if nothing else is there.
    Row leader = 0;
    /// This holds the best run of each group, in the catalog's order. A run that has a later repeat
    /// does not count, so one night's group is replaced by the next night's.
    Rows groups;
    std::uint32_t gpus = 0;
    std::int64_t runs = 0;

    // The rest is about the leader's GPU alone.
    std::uint32_t shapes = 0;
    std::optional<Interval> best; ///< It spans the groups' best values, in the leader's metric.
    /// This is the median over the groups' best runs. It is unset unless half of them have a floor.
    std::optional<double> speedOfLight;
    /// This counts the runs by how far each is behind its group's best. It leaves out lone runs.
    std::array<std::uint32_t, fieldBins> field{};
    /// A size was asked for, and the nearest that was timed is over twice or under half of it.
    bool isFarFromSize = false;
};

/// Returns the operations with the most runs first. `rows` must be in the catalog's order.
std::vector<OperationSummary> operationsAmong(const Catalog &catalog, const Rows &rows);
/// Summarises each group of the run's operation that has one of `rows`, in the catalog's order.
std::vector<OperationSummary> groupsOfOperation(const Run &run, const Rows &rows);

/// Returns the best timed run of this run's workload on each GPU, the fastest first.
Rows bestOnEachGpu(const Run &run);
/// Returns whether the run's operation was also timed at other shapes.
bool hasOtherShapes(const Run &run);
/// Returns whether the group's ranked runs come from several implementations.
bool hasRivals(const Run &run);

} // namespace ks
