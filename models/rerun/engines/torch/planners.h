#pragma once

// The PyTorch engine's plans: for KernelBench's models, and for problems whose solutions are
// functions.

#include "models/rerun/engines/engine.h"
#include "models/store/fetch/problems.h"

namespace ks {

// Each fills in the request's replay and what is timed, as if there were no candidate, or says why
// it cannot. Both throw ProblemError for a problem's files that cannot be read.
std::optional<Fact> planModel(RerunPlan &plan, wire::Replay &replay, const ProblemSet &set,
                              const PlanInput &input);
std::optional<Fact> planFunction(RerunPlan &plan, wire::Replay &replay, const ProblemSet &set,
                                 const PlanInput &input);

/// Whether the run timed a problem's own model in a way that is known.
bool isReplayableModel(const Run &run);

/// Puts a problem's files into the request, and asks for consent where they were downloaded.
void sendProblem(RerunPlan &plan, wire::Replay &replay, const ProblemSet &set,
                 const FoundProblem &problem);

} // namespace ks
