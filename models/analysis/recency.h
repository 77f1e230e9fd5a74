#pragma once

// Decides which of several measurements of one thing is the later; see docs/history.md.

#include "models/catalog/run.h"

namespace ks {

/// An occasion is one file's runs of one moment. Occasions are ordered by their dates, and then by
/// the names of their files, in which 10 follows 9.
std::weak_ordering compareOccasions(const Run &one, const Run &other);

/// Leaves out each run of which `rows` has a later, ranked repeat on the same kind of machine, and
/// keeps the order. Published runs all stay, as their group ranks them.
Rows withoutOutdated(const Catalog &catalog, std::span<const Row> rows);

} // namespace ks
