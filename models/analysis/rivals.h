#pragma once

// These find the runs whose source is worth comparing with a given run's.

#include "models/catalog/run.h"

namespace ks {

/// Returns the next run in the group's ranking that has different public source.
std::optional<Row> nextBestWithSource(const Run &run);
/// Returns the same author's latest earlier run in the group that has different public source.
std::optional<Row> previousOfAuthor(const Run &run);

} // namespace ks
