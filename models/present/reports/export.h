#pragma once

// Writes runs, or a comparison of two sets, to a file whose ending chooses the format.

#include "models/analysis/sets/set_comparison.h"
#include "models/base/user_files.h"
#include "models/present/reports/html_report.h"
#include "models/store/export/manifest_export.h"

namespace ks {

/// Returns nullopt unless the path ends in `.csv`, `.md`, `.json` or `.html`.
std::optional<OutputFormat> exportFormatOf(const QString &path);
/// Returns an empty string for those endings, and for `.jsonl`, `.jsonl.zst` and `.yaml`.
QString whyNotExportable(const QString &path);

/// Returns true for `.jsonl` and `.jsonl.zst`, the only formats that can hold source code.
bool isManifestLines(const QString &path);

/// Returns a reason if the catalog was read from the path or it cannot be written, or else nothing.
QString whyNotWritable(const QString &path, const Catalog &catalog);

// These return the cause of a failure, after which an existing file is unchanged. `remarks` gains a
// sentence for whatever had to be left out.
QString exportRuns(const QString &path, const Catalog &catalog, const Rows &rows,
                   const QString &query, PlotRenderer render, QStringList &remarks,
                   WithSource source = WithSource::No);
/// Writes a file in the format that exportFormatOf() gives for its ending.
QString writeText(const QString &path,
                  const std::function<void(QTextStream &, OutputFormat)> &write);
QString exportComparison(const QString &path, const SetComparison &comparison, const QString &title,
                         const QString &query, PlotRenderer render);

} // namespace ks
