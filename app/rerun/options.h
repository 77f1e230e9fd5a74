#pragma once

#include "app/command_line.h"
#include "models/rerun/queue/queue_state.h"

namespace ks::app {

QList<QCommandLineOption> rerunOptions();
/// Loads the runs, after checking all that can be checked without them. Throws Exit.
QueueState readRerunRequest(const CommandLine &line, ExitStatus &inputStatus);

} // namespace ks::app
