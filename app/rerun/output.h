#pragma once

#include "app/command_line.h"
#include "models/rerun/result/versions.h"

namespace ks::app {

struct RerunEntry {
    Run run;
    RerunOutcome outcome; ///< For a dry run, only its plan or its failure.
    QStringList lacks;    ///< For a plan: what this machine is known to lack.
    VersionStanding versions;
};

/// Names a run in a message.
QString idOf(const Run &run);
void writeReruns(const std::vector<RerunEntry> &entries, bool dryRun, OutputFormat format);

} // namespace ks::app
