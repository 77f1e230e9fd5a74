#pragma once

// Exports runs as manifests that open again with the same digests; see docs/library.md.

#include "models/catalog/run.h"

#include <nlohmann/json_fwd.hpp>

namespace ks {

/// Says whether an export includes the code of the user's candidates.
enum class WithSource : std::uint8_t { No, Yes };

/// Returns `{run, protocol, environment}` and the other manifests that are loaded.
nlohmann::ordered_json manifestTreeOf(const Run &run);

/// Returns a run's manifests and what else is known of it, as one line of JSON with its newline.
std::string exportedLineOf(const Run &run, WithSource source = WithSource::No);

// These return the cause of a failure, or an empty string, and put raw samples beside the file.
// `remarks` gains a sentence for whatever had to be left out.
QString exportManifestLines(const QString &path, const Catalog &catalog, const Rows &rows,
                            QStringList &remarks, WithSource source = WithSource::No);
QString exportSubmission(const QString &path, const Catalog &catalog, const Rows &rows,
                         QStringList &remarks);

} // namespace ks
