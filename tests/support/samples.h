#pragma once

// Made-up files of every format, and the ways in which people save them again.

#include "tests/support/runs.h"

namespace ks::test {

/// Returns the path of a file in `tests/samples`.
QString samplePathOf(const QString &name);
/// Returns the NVBench sample, saying that its raw samples are in the file `recorded`.
QByteArray nvbenchWithSamples(const QByteArray &recorded);
/// Compresses the content with `program`, which is `zstd` or `gzip`.
QByteArray packedBy(const QString &program, const QByteArray &content);

/// Returns a page as a browser saves it, with the markup that the site has.
QByteArray htmlPageOf(const nlohmann::json &bundle, int rank);
/// Returns what the site answers for the run. `changes` is merged into it.
nlohmann::json siteRecordOf(const nlohmann::json &bundle,
                            const nlohmann::json &changes = nlohmann::json::object());

/// Returns a line for each run in the catalog's order, with all that `list` says about it but its
/// file's name.
QString listingOf(const Catalog &catalog);
/// Returns each entry of the run's details, as `label=text`.
QStringList detailsTextOf(const Run &run);

} // namespace ks::test
