#pragma once

// Short names for a run and its parts, for rows, labels and titles.

#include "models/catalog/run.h"

namespace ks {

/// Returns the count of a suite's cases, or else the axes or the tensors' shapes.
QString briefShape(const Run &run);
/// Returns the inputs' types without those of indices, such as `bf16`.
QString briefTypes(const Run &run);
/// Returns both, such as `fp32 [112, 64, 512, 512]`.
QString describeShape(const Run &run);
/// Returns the GPU, with a number where several groups have the same shape and GPU.
QString briefMachine(const Run &run);
/// Returns the operation, shape and GPU, for a title.
QString describeGroup(const Run &run);

/// Returns the implementation's name, or only the number of a leaderboard's submission.
QString entryName(const Run &run);
/// Names the run among its rivals: by its author on a leaderboard, and else by its implementation.
QString rivalName(const Run &run);

} // namespace ks
