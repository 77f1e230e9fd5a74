#pragma once

#include "models/import/loader.h"

namespace ks {

/// 20 runs from KernelBench, which are built into the program.
inline constexpr const char *samplePath = ":/sample/kernelbench.jsonl";

enum class WithLibrary : std::uint8_t { WhereNoPaths, Always };

/// What the window and every command open: the paths, or where there are none the sample and what
/// has been fetched, with their floors, and with what can be rerun marked. Mistakes in the user's
/// recipes are among its problems. Null if it was cancelled.
CatalogPtr openCollection(const QStringList &paths, LoadOptions options = {},
                          WithLibrary library = WithLibrary::WhereNoPaths);

} // namespace ks
