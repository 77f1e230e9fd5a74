#pragma once

#include "models/catalog/catalog.h"
#include "models/import/loader/fingerprint.h"

#include <QDateTime>
#include <functional>

namespace ks {

struct LoadOptions {
    QString kernelBenchFolder;
    int kernelBenchLevel = 0;     ///< The level of evaluation files. With 0, their folders decide.
    QString kernelBenchPrecision; ///< The precision of timing files, such as `bf16`.
    QDateTime now = QDateTime::currentDateTimeUtc();
    /// Both are called on the loading thread. Progress counts the files' bytes as stored.
    std::function<void(qint64 done, qint64 total)> progress = [](qint64, qint64) {};
    std::function<bool()> isCancelled = [] { return false; };
    QStringList libraryFiles; ///< Read after the paths.

    // This tells openCollection() whether to find out which runs can be rerun, which takes a sixth
    // of a load.
    bool needsEngines = true;
    bool readsCache = true;
    /// A collection is cached from this many runs on. Smaller ones open at once anyway.
    Row cachedFrom = 2000;
    /// This is the catalog that the same paths gave before, if only the library has changed since.
    CatalogPtr earlier;
};

/// Reads files and folders on every core, and blocks until it is done. What cannot be read becomes
/// a diagnostic of the catalog, and the rest loads. Returns null if it was cancelled.
std::shared_ptr<Catalog> loadCatalog(const QStringList &paths, const LoadOptions &options = {},
                                     ReadTrace *trace = nullptr);

/// Returns a copy of a catalog with the runs of `options.libraryFiles` added. Returns null if it
/// was cancelled, or if those files change what the catalog already has.
std::shared_ptr<Catalog> withLibraryFiles(const Catalog &earlier, const LoadOptions &options);

/// Returns when anything in the file's folder last changed.
std::int64_t folderChangedMs(const QString &file);

} // namespace ks
