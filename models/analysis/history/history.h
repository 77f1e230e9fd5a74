#pragma once

// A history follows one workload, implementation and GPU over time; see docs/history.md.

#include "models/analysis/history/change_points.h"
#include "models/analysis/verdicts/verdict.h"
#include "models/catalog/run.h"

namespace ks {

struct LevelChange {
    Row before = 0;   ///< The last run at the old level.
    Row after = 0;    ///< The first run at the new level.
    double ratio = 0; ///< The new level divided by the old.
    QString commit;   ///< It is empty unless the file of `after` states one.
    /// This counts the other series that changed at that commit, or without one on that day.
    std::int64_t sharedWith = 0;

    Verdict verdict() const { return ratio > 1 ? Verdict::Slower : Verdict::Faster; }
};

/// How a series' present level stands against an earlier one.
struct EarlierLevel {
    double ratio = 0;
    Row leftAt = 0; ///< The first run after that level.
};

struct History {
    Row latest = 0; ///< Represents the series: its last point, if it has one.
    Rows points;    ///< The ranked runs that have a date, the oldest first.
    Rows undated;
    std::vector<Level> levels;
    std::vector<LevelChange> changes;
    /// The noise is a share of the level. It is unset for versions, or for too few points.
    std::optional<double> noise;
    /// This is the last point divided by its level, if it lies far off and nothing confirms it yet.
    std::optional<double> unconfirmed;
    std::optional<Row> failure; ///< A run that is later than all the points, and has failed.
    bool isOfVersions = false;  ///< The points are edits of the user's own kernel.
    /// This is the best lasting earlier level, if the present one is slower beyond the margin.
    std::optional<EarlierLevel> slowerThan;
    /// This is an earlier level that the series left, and has returned to within the margin.
    std::optional<EarlierLevel> backAt;
    /// This is a run from the first occasion on which the benchmark was missing.
    std::optional<Row> missingSince;
    bool hasLookAlike = false; ///< Another series differs from this only in host, build or folder.

    bool isWorthListing() const { return points.size() > 1 || failure || missingSince; }
};

/// The changes of several series that share a commit, or without one a day.
struct CommonChange {
    QString commit;
    std::int64_t observedMs = 0; ///< The date of the earliest change.
    std::int64_t slower = 0, faster = 0;
};

/// Returns the histories, the worst recent regression first. Changes before `sinceMs` are accepted:
/// they are still listed, but make no series count as slower, failed or missing.
std::vector<History> historiesAmong(const Catalog &catalog, const Rows &rows, double margin,
                                    std::int64_t sinceMs = 0);
/// Returns the changes that several series share, the most widely shared first.
std::vector<CommonChange> commonChangesOf(const Catalog &catalog,
                                          const std::vector<History> &histories);
/// Returns the history that contains this run, among all the loaded runs.
History historyOf(const Run &run, double margin);
/// Tests quickly whether a run has others before or after it.
bool mayHaveHistory(const Run &run);

} // namespace ks
