#pragma once

// Runs of one workload, implementation and GPU over time; see docs/history.md.

#include "models/analysis/history/change_points.h"
#include "models/analysis/verdicts/verdict.h"
#include "models/catalog/run.h"

namespace ks {

struct LevelChange {
    Row before = 0;   ///< The last run at the old level.
    Row after = 0;    ///< The first at the new one.
    double ratio = 0; ///< Of the new level to the old.
    QString commit;   ///< It is empty unless the file of `after` states one.
    /// How many other series changed at that commit, or without one on that day.
    std::int64_t sharedWith = 0;

    Verdict verdict() const { return ratio > 1 ? Verdict::Slower : Verdict::Faster; }
};

/// How a series' present level stands against an earlier one.
struct EarlierLevel {
    double ratio = 0;
    Row leftAt = 0; ///< The first run after that level.
};

struct History {
    Row latest = 0; ///< Stands for the series: its last point, if it has one.
    Rows points;    ///< The ranked runs that have a date, the oldest first.
    Rows undated;
    std::vector<Level> levels;
    std::vector<LevelChange> changes;
    /// As a share of the level. Nothing for versions, or for too few points.
    std::optional<double> noise;
    /// The last point over its level, where it lies far off and no second one has followed yet.
    std::optional<double> unconfirmed;
    std::optional<Row> failure; ///< A run that is later than all the points, and has failed.
    bool isOfVersions = false;  ///< Of the user's own kernel.
    /// The best lasting level before the present one, where that is beyond the margin above it.
    std::optional<EarlierLevel> slowerThan;
    /// A level that the series has left, and is now within the margin of again.
    std::optional<EarlierLevel> backAt;
    /// A run of the first occasion from which this benchmark has been missing.
    std::optional<Row> missingSince;
    bool hasTwin = false; ///< Another series has the same names, and another host, build or folder.

    bool isWorthListing() const { return points.size() > 1 || failure || missingSince; }
};

/// The changes of several series that share a commit, or without one a day.
struct CommonChange {
    QString commit;
    std::int64_t observedMs = 0; ///< This is the date of the earliest of them.
    std::int64_t slower = 0, faster = 0;
};

/// The worst recent regression comes first. What happened before `sinceMs` is accepted: its changes
/// are still given, but no series is slower, failed or missing because of it.
std::vector<History> historiesAmong(const Catalog &catalog, const Rows &rows, double margin,
                                    std::int64_t sinceMs = 0);
/// The one that most series share comes first.
std::vector<CommonChange> commonChangesOf(const Catalog &catalog,
                                          const std::vector<History> &histories);
/// The one that has this run, among all the loaded runs.
History historyOf(const Run &run, double margin);
/// A quick test of whether a run has others before or after it.
bool mayHaveHistory(const Run &run);

} // namespace ks
