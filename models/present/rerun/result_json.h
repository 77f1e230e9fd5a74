#pragma once

// Plans and results for scripts; docs/commands.md lists the keys.

#include "models/rerun/result/stored_rerun.h"

namespace ks {

/// All that a command prints of one rerun.
struct RerunEntry {
    RerunTask task;
    RerunOutcome outcome; ///< A dry run has only its plan, or its failure.
    QStringList lacks;    ///< A dry run lists what this machine is known to lack.
    VersionStanding versions;
};

nlohmann::ordered_json planJson(const RerunEntry &entry);
nlohmann::ordered_json resultJson(const RerunEntry &entry);

} // namespace ks
