#pragma once

// Writes runs, or a comparison of two sets, to a file whose ending chooses the format.

#include "models/analysis/sets/set_comparison.h"
#include "models/base/user_files.h"
#include "models/present/reports/html_report.h"
#include "models/store/export/manifest_export.h"

namespace ks {

/// Nothing for an ending that is none of `.csv`, `.md`, `.json` and `.html`.
std::optional<OutputFormat> exportFormatOf(const QString &path);
/// Empty for those, and for `.jsonl`, `.jsonl.zst` and `.yaml`.
QString whyNotExportable(const QString &path);

/// For `.jsonl` and `.jsonl.zst`, which alone can hold source.
bool isManifestLines(const QString &path);

/// Empty unless the path is a file that the catalog was read from, or cannot be written.
QString whyNotWritable(const QString &path, const Catalog &catalog);

// These give the cause of a failure, after which a file that was there is unchanged.
/// `remarks` gains a sentence for whatever had to be left out.
QString exportRuns(const QString &path, const Catalog &catalog, const Rows &rows,
                   const QString &query, PlotRenderer render, QStringList &remarks,
                   WithSource source = WithSource::No);
/// For the endings of exportFormatOf().
QString writeText(const QString &path,
                  const std::function<void(QTextStream &, OutputFormat)> &write);
QString exportComparison(const QString &path, const SetComparison &comparison, const QString &title,
                         const QString &query, PlotRenderer render);

} // namespace ks
