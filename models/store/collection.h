#pragma once

#include "models/import/loader/loader.h"

namespace ks {

/// 20 runs from KernelBench, which are built into the program.
inline constexpr const char *samplePath = ":/sample/kernelbench.jsonl";

enum class WithLibrary : std::uint8_t { WhereNoPaths, Always };

/// What the caller works out about a catalog's runs, and the cache is to keep with them.
struct Annotation {
    QStringList inputs; ///< The files and folders that it depends on.
    std::function<void(Catalog &, Additions)> add;
};

/// Reads the paths, or where there are none the sample and what has been fetched, and finds their
/// floors. It takes what it can from the cache, or from the options' earlier catalog. Null if it
/// was cancelled.
std::shared_ptr<Catalog> readCollection(const QStringList &paths, LoadOptions options,
                                        WithLibrary library, const Annotation &annotation);

} // namespace ks
