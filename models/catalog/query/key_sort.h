#pragma once

#include "models/catalog/catalog.h"

namespace ks {

/// Sorts rows by `keys[row]`. Stable, with NaN last. It is our own radix sort, as a click on a
/// column waits for it: for a million keys on two cores, Boost's quickest stable sort took 129 ms,
/// and its quickest of all 44 ms.
void sortByKeys(Rows &rows, std::span<const double> keys, Qt::SortOrder order);

} // namespace ks
