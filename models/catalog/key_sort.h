#pragma once

#include "models/catalog/catalog.h"

namespace ks {

/// Sorts rows by `keys[row]`. Stable, with NaN last.
void sortByKeys(Rows &rows, std::span<const double> keys, Qt::SortOrder order);

} // namespace ks
