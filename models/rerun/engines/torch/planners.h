#pragma once

// The PyTorch engine's plans: for KernelBench's models, and for problems whose solutions are
// functions.

#include "models/rerun/plan/plan.h"
#include "models/store/fetch/problems.h"

namespace ks {

// Each fills in the request's replay and what is timed, as if there were no candidate. They throw
// PlanError and ProblemError.
void planModel(RerunPlan &plan, wire::Replay &replay, const Run &run, const ProblemSet &set,
               const RerunOptions &options);
void planFunction(RerunPlan &plan, wire::Replay &replay, const Run &run, const ProblemSet &set,
                  const RerunOptions &options);

/// Whether the run timed a problem's own model in a way that is known.
bool isReplayableModel(const Run &run);

/// Puts a problem's files into the request, and asks for agreement where they were downloaded.
void sendProblem(RerunPlan &plan, wire::Replay &replay, const ProblemSet &set,
                 const FoundProblem &problem);

} // namespace ks
