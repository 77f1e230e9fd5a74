#pragma once

// The parts of the rerun command: its options, its dry run and its output.

#include "app/command_line.h"
#include "models/present/rerun/result_json.h"
#include "models/rerun/queue/queue_state.h"

namespace ks::app {

QList<QCommandLineOption> rerunOptions();
/// Loads the runs, after checking all that can be checked without them. Throws Exit.
QueueState readRerunRequest(const CommandLine &line, ExitStatus &inputStatus);

/// Prints the plan of each task at each size, for `--dry-run`. It compiles a `.cu` candidate, and
/// with `--emit` writes the generated kernels.
ExitStatus printPlans(QueueState request, const CommandLine &line);

/// Names a task in a message.
QString idOf(const RerunTask &task);
/// Names the size of a range that this rerun has, such as `n=512`. It is empty outside a range.
QString stepOf(const RerunOutcome &outcome);
/// Prints results or plans for people. The sizes of a range share one table and one plan.
void writeRerunsInWords(const std::vector<RerunEntry> &entries, bool dryRun);
void writeReruns(const std::vector<RerunEntry> &entries, bool dryRun, OutputFormat format);

} // namespace ks::app
