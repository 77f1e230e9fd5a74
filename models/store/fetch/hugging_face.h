#pragma once

#include "models/import/problem_set.h"
#include "models/store/fetch/download.h"

namespace ks {

/// Writes a dataset's parts into a folder. The rows of a Parquet file become a folder for each
/// problem, which takes a Python with pyarrow. Throws FetchError.
void fetchFromHuggingFace(const QUrl &site, const Publication &publication, const QString &folder,
                          const FetchOptions &options);

} // namespace ks
