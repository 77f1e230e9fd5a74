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
std::vector<FoundFile> listFiles(const QStringList &paths, std::vector<Problem> &problems,
                                 const std::function<bool()> &isCancelled);

} // namespace ks
