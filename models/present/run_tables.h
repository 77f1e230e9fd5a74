#pragma once

// Runs and pairs of runs as tables. Each table refers to its arguments, which must outlive it.

#include "models/analysis/sets/set_comparison.h"
#include "models/present/table.h"

namespace ks {

/// Exact values under the fields' keys.
Table fieldTable(const Catalog &catalog, const Rows &rows, std::vector<const Field *> fields);
/// Every field for JSON and CSV, and the main ones, rounded, for the formats that people read.
Table runTable(const Catalog &catalog, const Rows &rows, OutputFormat format);

void writePairs(QTextStream &out, const std::vector<RunPair> &pairs, OutputFormat format);
Table readablePairTable(const std::vector<RunPair> &pairs);

} // namespace ks
