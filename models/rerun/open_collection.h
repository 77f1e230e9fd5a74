#pragma once

#include "models/store/collection.h"

namespace ks {

/// The window and every command open files through this. It calls readCollection(), and marks what
/// each engine can rerun. Mistakes in the user's recipes are among the diagnostics.
CatalogPtr openCollection(const QStringList &paths, const LoadOptions &options = {},
                          WithLibrary library = WithLibrary::WhereNoPaths);

} // namespace ks
