#pragma once

// The files from which a user starts, for any task and in any language; see docs/kernels.md.

#include "models/rerun/plan/task.h"

namespace ks {

enum class KernelLanguage : std::uint8_t { Cuda, Triton, Python };

/// Returns a file that is right and slow. A `.cu` file for a task with no recipe is a skeleton,
/// which says so. No code of the problem is run.
Expected<std::string> startingFileFor(const RerunTask &task, KernelLanguage language);
/// Whether the address names a Python file that is yet to be written.
bool isNewProblem(const QString &address);
/// Returns a small problem in the plain form, to be edited.
std::string startingProblem();
/// Returns a name such as `relu.cu` or `fused_kernel.py`.
QString kernelFileNameFor(const QString &problemName, KernelLanguage language);

} // namespace ks
