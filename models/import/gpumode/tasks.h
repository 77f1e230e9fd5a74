#pragma once

// A board's task, as gpu-mode/reference-kernels has it.

#include "models/import/problem_set.h"

namespace ks::gpumode {

// These throw ProblemError.

/// `path` looks like `pmpp_v2/sort_py`. Returns nullopt if the checkout lacks the task.
std::optional<ProblemFiles> readTask(const QString &checkout, const QString &path);
/// Returns a case's generator arguments as JSON, since axes cannot hold lists or words.
std::string argumentsOf(const ProblemFiles &task, const WantedCase &wanted);

} // namespace ks::gpumode
