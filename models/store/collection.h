#pragma once

#include "models/import/loader/loader.h"

namespace ks {

/// The sample is 20 runs from KernelBench, which are built into the program.
inline constexpr const char *samplePath = ":/sample/kernelbench.jsonl";

enum class WithLibrary : std::uint8_t { WhereNoPaths, Always };

/// The caller adds its own facts to a catalog with this, so that the cache keeps them too.
struct Annotation {
    QStringList inputs; ///< The files and folders that `add` depends on.
    std::function<void(Catalog &, Additions)> add;
};

/// Reads the paths, or without any the sample and the fetched data, and finds the runs' floors. It
/// reuses what it can from the cache or from `options.earlier`. Returns null if it was cancelled.
std::shared_ptr<Catalog> readCollection(const QStringList &paths, LoadOptions options,
                                        WithLibrary library, const Annotation &annotation);

} // namespace ks
