#pragma once

#include "app/rerun/output.h"
#include "models/rerun/queue/queue_state.h"

namespace ks::app {

/// Prints the plan of each task at each size, for `--dry-run`. It compiles a `.cu` candidate, and
/// with `--emit` writes the generated kernels.
ExitStatus printPlans(QueueState request, const CommandLine &line);

} // namespace ks::app
