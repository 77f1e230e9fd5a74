#pragma once

#include "models/analysis/sets/run_sets.h"

namespace ks {

/// The sets into which some runs fall, as two lists to choose from, and the two that are chosen.
struct SetChoice {
    struct List {
        QStringList names;
        QStringList labels; ///< The names with their counts.
        int chosen = -1;
        Rows rows; ///< The chosen set's runs. Empty unless there are two sets to compare.
    };

    List baseline, candidate;

    /// Where a wanted name is not among the sets, a likely one takes its place.
    static SetChoice of(const Catalog &catalog, const Rows &rows, SetKind kind,
                        const QString &baseline, const QString &candidate);
};

} // namespace ks
