#pragma once

#include "models/catalog/catalog.h"

#include <functional>

namespace ks {

struct FoundFile {
    QString path;
    qint64 bytes = 0;
    QStringList origins; ///< The user's paths that name or contain the file.
    bool named = false;
};

/// Lists the files that the paths name or contain, each once and in a stable order. Hidden entries
/// of a folder are skipped, and a link is followed only to a folder not yet visited.
std::vector<FoundFile> listFiles(const QStringList &paths, std::vector<Diagnostic> &diagnostics,
                                 const std::function<bool()> &isCancelled);

/// The hash changes when a file is added, removed or reached by another path.
std::uint64_t hashOfListing(const std::vector<FoundFile> &files,
                            const std::vector<Diagnostic> &diagnostics);

} // namespace ks
