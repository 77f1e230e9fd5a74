#pragma once

#include "app/command_line.h"
#include "models/present/rerun/result_json.h"

namespace ks::app {

/// Names a task in a message.
QString idOf(const RerunTask &task);
void writeReruns(const std::vector<RerunEntry> &entries, bool dryRun, OutputFormat format);

} // namespace ks::app
