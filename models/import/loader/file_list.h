#pragma once

#include "models/catalog/catalog.h"

#include <functional>

namespace ks {

struct FoundFile {
    QString path;
    qint64 bytes = 0;
    QStringList origins; ///< The given paths that name or hold it.
    bool named = false;
};

/// The files that the paths name or hold, each once and in a stable order. Hidden entries of a
/// folder are left out, and a link is followed only to where the search has not been.
std::vector<FoundFile> listFiles(const QStringList &paths, std::vector<Diagnostic> &diagnostics,
                                 const std::function<bool()> &isCancelled);

/// Differs where a file was added, removed or reached by another path.
std::uint64_t hashOfListing(const std::vector<FoundFile> &files,
                            const std::vector<Diagnostic> &diagnostics);

} // namespace ks
