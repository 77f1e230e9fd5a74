#pragma once

// What code asks of a machine, as far as its text shows. It is only read here, never run.

#include "cuda/system/pythons.h"
#include "models/rerun/plan/plan.h"

namespace ks {

/// Adds the packages, compilers and paths of a file of Python, and whether it runs pip. Its
/// packages are those that it imports for certain, apart from PyTorch; Python's own modules are
/// among them.
void addNeedsOf(const std::string &python, wire::Requirements &needs);
/// Those that it has instructions or options for, if it was timed on one of them.
std::vector<std::string> architecturesOf(const std::string &code, const std::string &timedOn);
std::vector<std::string> architecturesOfReference(const std::string &code);

/// Sentences on what a machine lacks for a plan, with the commands that install it. Whatever is
/// not given is unknown. The runner has the last word.
QStringList lacksFor(const RerunPlan &plan, const std::optional<system::Python> &python,
                     const std::vector<wire::Device> &devices);

} // namespace ks
