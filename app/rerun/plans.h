#pragma once

#include "app/rerun/output.h"
#include "models/rerun/queue/queue_state.h"

namespace ks::app {

/// Adds the plan of each of the runs, for `--dry-run`. It compiles a `.cu` candidate, and with a
/// folder writes the generated kernels there.
ExitStatus addPlans(std::vector<RerunEntry> &all, const QueueState &state,
                    const QString &emitFolder);

} // namespace ks::app
