#pragma once

#include "models/catalog/catalog.h"
#include "models/store/cache/archive.h"

namespace ks {

/// Transfers all but the recipes. After reading, the datasheet pointers must be set again.
void transfer(Archive &archive, Catalog &catalog);

} // namespace ks
