#pragma once

// The parts of the commands rerun and bench: their options, their dry run and their output.

#include "app/command_line.h"
#include "models/present/rerun/result_json.h"
#include "models/rerun/queue/queue_state.h"

namespace ks::app {

QList<QCommandLineOption> rerunOptions();
QList<QCommandLineOption> benchOptions();
/// Loads the runs, after checking all that can be checked without them. Throws Exit.
QueueState readRerunRequest(const CommandLine &line, ExitStatus &inputStatus);
/// Reads the problem and the candidates, and runs none of them. Throws Exit.
QueueState readBenchRequest(const CommandLine &line);
/// Returns the request with the user's files as they are now.
Expected<QueueState> withFilesReadAnew(QueueState request);
/// Returns the paths of its candidates, and of a problem of the user's.
QStringList ownFilesOf(const QueueState &request);

/// Ranks the candidates of each size, if there are several.
void rankCandidates(std::vector<RerunEntry> &entries);
/// Prints those ranks.
void writeRanking(const std::vector<RerunEntry> &entries);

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
