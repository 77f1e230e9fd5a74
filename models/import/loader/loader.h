#pragma once

#include "models/catalog/catalog.h"
#include "models/import/loader/fingerprint.h"

#include <QDateTime>
#include <functional>

namespace ks {

struct LoadOptions {
    QString kernelBenchFolder;
    int kernelBenchLevel = 0;     ///< Of evaluations. With 0 their folders tell.
    QString kernelBenchPrecision; ///< Of timing files, such as `bf16`.
    QDateTime now = QDateTime::currentDateTimeUtc();
    /// Both are called on the loading thread. Progress counts the files' bytes as stored.
    std::function<void(qint64 done, qint64 total)> progress = [](qint64, qint64) {};
    std::function<bool()> isCancelled = [] { return false; };
    QStringList libraryFiles; ///< Read after the paths.

    // For openCollection().
    /// Whether the caller asks which runs can be rerun. Finding out takes a sixth of a load.
    bool needsEngines = true;
    bool readsCache = true;
    /// The cache gets a collection of this many runs or more. Smaller ones open at once.
    Row cachedFrom = 2000;
    /// What the same paths gave before, if nothing but the library has changed since.
    CatalogPtr earlier;
};

/// Reads files and folders on every core, and blocks until it is done. What cannot be read
/// becomes a diagnostic of the catalog, and the rest loads. Null if it was cancelled.
std::shared_ptr<Catalog> loadCatalog(const QStringList &paths, const LoadOptions &options = {},
                                     ReadTrace *trace = nullptr);

/// A copy of a catalog, with the runs of the options' few library files added. Null if it was
/// cancelled, or if they concern what the catalog has already.
std::shared_ptr<Catalog> withLibraryFiles(const Catalog &earlier, const LoadOptions &options);

/// When a file, or what lies beside it, last changed.
std::int64_t folderChangedMs(const QString &file);

} // namespace ks
