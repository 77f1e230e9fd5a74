#pragma once

#include "models/catalog/catalog.h"

#include <QDateTime>
#include <functional>

namespace ks {

struct LoadOptions {
    QString kernelBenchFolder;
    QDateTime now = QDateTime::currentDateTimeUtc();
    /// Both are called on the loading thread. Progress counts the files' bytes as stored.
    std::function<void(qint64 done, qint64 total)> progress = [](qint64, qint64) {};
    std::function<bool()> isCancelled = [] { return false; };
    QStringList libraryFiles; ///< Read after the paths.
};

/// Reads files and folders on every core, and blocks until it is done. What cannot be read
/// becomes a problem of the catalog, and the rest loads. Null if it was cancelled.
std::shared_ptr<Catalog> loadCatalog(const QStringList &paths, const LoadOptions &options = {});

} // namespace ks
