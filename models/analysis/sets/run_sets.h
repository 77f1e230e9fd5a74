#pragma once

// The ways in which runs split into sets that can be compared.

#include "models/catalog/run.h"

namespace ks {

enum class SetKind : std::uint8_t { Implementation, Host, Gpu, File, Source };
QStringList setKindNames();

struct NamedSet {
    QString name; ///< Different for each set.
    Rows rows;    ///< In the order given. A run that several files hold is in each file's set.
};

/// The largest first.
std::vector<NamedSet> splitIntoSets(const Catalog &catalog, const Rows &rows, SetKind kind);
/// For each set, how many of its workloads the one at `baseline` has too.
std::vector<std::int64_t> sharedWorkloads(const Catalog &catalog, const std::vector<NamedSet> &sets,
                                          std::size_t baseline);
/// The largest set that shares a workload with another, or else the first.
std::size_t likelyBaseline(const Catalog &catalog, const std::vector<NamedSet> &sets);

} // namespace ks
