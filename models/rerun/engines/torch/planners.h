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
/// Does the same for a problem of the user's.
std::optional<Fact> planOwnProblem(RerunPlan &plan, wire::Replay &replay, const OwnProblem &problem,
                                   const RerunOptions &options);

/// Whether the run timed a problem's own model in a way that is known.
bool isReplayableModel(const Run &run);

/// Puts a problem's files into the request, and asks for consent where they were downloaded.
void sendProblem(RerunPlan &plan, wire::Replay &replay, const ProblemSet &set,
                 const FoundProblem &problem);

// What code asks of a machine, as far as its text shows. It is only read here, never run.

/// Adds the packages, compilers and paths of a file of Python, and whether it runs pip. Its
/// packages are those that it imports for certain, apart from PyTorch; Python's own modules are
/// among them.
void addRequirementsOf(const std::string &python, wire::Requirements &needs);
/// Adds those of its neighbours too, which are no packages themselves.
void addRequirementsOf(const std::string &python, const wire::SourceFiles &neighbours,
                       wire::Requirements &needs);
/// Returns the architectures that the code has instructions or options for, if it was timed on one.
std::vector<std::string> architecturesOf(const std::string &code, const std::string &timedOn);
std::vector<std::string> architecturesOfReference(const std::string &code);

/// Says what a machine lacks for a replay, with the commands that install it.
Readiness readinessOf(const wire::Replay &replay, const std::optional<wire::Device> &device,
                      const PythonLookup &lookUp);

} // namespace ks
