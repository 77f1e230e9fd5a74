#pragma once

#include "models/analysis/sets/run_sets.h"

namespace ks {

/// The sets into which some runs fall, as two lists to choose from, and the two that are chosen.
struct SetChoice {
    struct List {
        QStringList names;
        QStringList labels; ///< With the counts.
        int chosen = -1;
        Rows rows; ///< Of the chosen one. Empty unless there are two sets to compare.
    };

    List baseline, candidate;

    /// Where a wanted name is not among the sets, a likely one takes its place.
    static SetChoice of(const Catalog &catalog, const Rows &rows, SetKind kind,
                        const QString &baseline, const QString &candidate);
};

} // namespace ks
