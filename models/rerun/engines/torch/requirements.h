#pragma once

// What code asks of a machine, as far as its text shows. It is only read here, never run.

#include "models/rerun/engines/engine.h"

namespace ks {

/// Adds the packages, compilers and paths of a file of Python, and whether it runs pip. Its
/// packages are those that it imports for certain, apart from PyTorch; Python's own modules are
/// among them.
void addRequirementsOf(const std::string &python, wire::Requirements &needs);
/// Returns the architectures that the code has instructions or options for, if it was timed on one.
std::vector<std::string> architecturesOf(const std::string &code, const std::string &timedOn);
std::vector<std::string> architecturesOfReference(const std::string &code);

/// Says what a machine lacks for a replay, with the commands that install it.
Readiness readinessOf(const wire::Replay &replay, const std::optional<wire::Device> &device,
                      const PythonLookup &lookUp);

} // namespace ks
