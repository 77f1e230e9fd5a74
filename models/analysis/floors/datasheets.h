#pragma once

#include "models/catalog/limits.h"

namespace ks {

/// Returns the bundled figures for a GPU, named as a driver or a manifest names it. Returns null
/// for a GPU that is not in the table, and for a name such as "H100" that several cards share.
const Datasheet *datasheetFor(const QString &gpu);

} // namespace ks
