#pragma once

#include "models/catalog/catalog.h"
#include "models/store/cache/archive.h"

namespace ks {

/// All but the recipes. The datasheets' addresses are those of the process that wrote it.
void transfer(Archive &archive, Catalog &catalog);

} // namespace ks
