#pragma once

// The ways in which runs split into sets that can be compared.

#include "models/catalog/run.h"

namespace ks {

enum class SetKind : std::uint8_t { Implementation, Host, Gpu, File, Source };
QStringList setKindNames();

struct NamedSet {
    QString name; ///< Unique among the sets.
    Rows rows;    ///< In the order given. A run that several files hold is in each file's set.
};

/// Returns the largest set first.
std::vector<NamedSet> splitIntoSets(const Catalog &catalog, const Rows &rows, SetKind kind);
/// Returns, for each set, how many of its workloads the set at `baseline` has too.
std::vector<std::int64_t> sharedWorkloads(const Catalog &catalog, const std::vector<NamedSet> &sets,
                                          std::size_t baseline);
/// Returns the largest set that shares a workload with another, or else the first.
std::size_t likelyBaseline(const Catalog &catalog, const std::vector<NamedSet> &sets);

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
