#pragma once

// The public collections that can be downloaded; see docs/opening.md.

#include "models/store/fetch/download.h"

#include <QStringList>

namespace ks {

enum class Dataset : std::uint8_t { KernelIndex, KernelBench };
inline constexpr std::array allDatasets = {Dataset::KernelIndex, Dataset::KernelBench};

/// Returns the dataset's name as the `fetch` command spells it.
const char *codeOf(Dataset dataset);
QUrl addressOf(Dataset dataset);
/// Returns those of the dataset's files that have been fetched.
QStringList fetchedFiles(Dataset dataset);
QStringList fetchedFiles();

/// Blocks until the dataset is stored. Throws FetchError, after which the old copy is still there.
Fetched fetchDataset(Dataset dataset, const FetchOptions &options);

} // namespace ks
