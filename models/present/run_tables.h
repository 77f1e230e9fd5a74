#pragma once

#include "models/analysis/kernels/inspected_kernel.h"
// Each of these tables refers to its arguments, which must outlive it.

#include "models/analysis/sets/set_comparison.h"
#include "models/present/table.h"

namespace ks {

/// Returns text such as `3/151`, which is empty for a run with no rank. Where the run's saved page
/// states a worse rank than it has among the loaded runs, it returns that, as `2 (page)`.
QString describeRank(const Run &run);

/// Returns a table of exact values, with the fields' keys as headings.
Table fieldTable(const Catalog &catalog, const Rows &rows, std::vector<const Field *> fields);
/// JSON and CSV get every field. Formats for people get the main fields, rounded.
Table runTable(const Catalog &catalog, const Rows &rows, OutputFormat format);

/// Returns the kernel of each side, where both runs are known to have exactly one.
std::optional<std::array<InspectedKernel, 2>> onlyKernelsOf(const RunPair &pair);
void writePairs(QTextStream &out, const std::vector<RunPair> &pairs, OutputFormat format);
Table readablePairTable(const std::vector<RunPair> &pairs);

} // namespace ks
