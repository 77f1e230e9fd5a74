#pragma once

#include "models/cache/archive.h"
#include "models/catalog/catalog.h"

namespace ks {

/// All but the recipes. The datasheets' addresses are those of the process that wrote it.
void transfer(Archive &archive, Catalog &catalog);

} // namespace ks
