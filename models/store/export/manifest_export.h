#pragma once

// Runs as manifests that open again with the same digests; see docs/library.md.

#include "models/catalog/run.h"

#include <nlohmann/json_fwd.hpp>

namespace ks {

/// Whether the code of the user's candidates goes along.
enum class WithSource : std::uint8_t { No, Yes };

/// `{run, protocol, environment}` and the other manifests that are loaded.
nlohmann::ordered_json manifestTreeOf(const Run &run);

/// A run's manifests and what else is known of it, as a line of JSON with its newline.
std::string exportedLineOf(const Run &run, WithSource source = WithSource::No);

// These give the cause of a failure, and put raw samples beside the file. `remarks` gains a
// sentence for whatever had to be left out.
QString exportManifestLines(const QString &path, const Catalog &catalog, const Rows &rows,
                            QStringList &remarks, WithSource source = WithSource::No);
QString exportSubmission(const QString &path, const Catalog &catalog, const Rows &rows,
                         QStringList &remarks);

} // namespace ks
