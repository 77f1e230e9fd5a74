#pragma once

#include "models/analysis/kernels/inspected_kernel.h"
// Plans and results for scripts; docs/commands.md lists the keys.

#include "models/analysis/nearest.h"
#include "models/rerun/result/stored_rerun.h"

namespace ks {

/// All that a command prints of one rerun.
struct RerunEntry {
    RerunTask task;
    RerunOutcome outcome; ///< A dry run has only its plan, or its failure.
    QStringList lacks;    ///< A dry run lists what this machine is known to lack.
    VersionStanding versions;
    std::optional<Candidate> candidate; ///< It is known even where no plan could be made.
    bool isKept = false;                ///< The library has it.
    int rank = 0; ///< This is its place among several candidates, or 0 for none.
    std::optional<NearRun> nearest;
    /// These are the kernels of the version before, or under --watch those of the last save.
    InspectedKernels kernelsBefore;
    CatalogPtr nearestCatalog; ///< This keeps the nearest run alive.
};

nlohmann::ordered_json planJson(const RerunEntry &entry);
nlohmann::ordered_json resultJson(const RerunEntry &entry);

} // namespace ks
