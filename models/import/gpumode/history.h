#pragma once

// How GPU MODE's boards changed over time. The dates are those of the commits in
// gpu-mode/reference-kernels up to f83cb92.

#include "models/import/problem_set.h"

namespace ks::gpumode {

// A board is named as in `sort-v2`, and a time is in milliseconds since 1970.

/// Fills in how the board timed its entries at `observedMs`.
void addHarnessOf(const QString &board, qint64 observedMs, HarnessFacts &facts);
/// Returns when the board's inputs, reference or tolerance last changed, or 0 if never.
qint64 lastChangeOf(const QString &board);

} // namespace ks::gpumode
