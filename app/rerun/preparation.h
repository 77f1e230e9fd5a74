#pragma once

#include "app/command_line.h"
#include "models/rerun/queue/queue_state.h"

namespace ks::app {

/// Downloads what the queue's replays lack, and asks on the terminal before downloaded code runs
/// for the first time. A run that stays unready is skipped later, with the reason. Throws Exit
/// where the answer is no, or nobody can be asked.
void prepare(QueueState &state, const CommandLine &line);

/// What this machine lacks for each plan, which may be null. Nothing is known of another machine.
std::vector<QStringList> lacksHere(const std::vector<const RerunPlan *> &plans,
                                   const Target &target, const std::vector<wire::Device> &devices);

} // namespace ks::app
