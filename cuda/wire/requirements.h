#pragma once

// What a machine lacks for some code. The explorer says that in its plans, and the runner refuses.

#include "cuda/system/pythons.h"
#include "cuda/wire/wire.h"

namespace ks::wire {

/// Puts `torch` before the other packages, as findPython() wants them.
std::vector<std::string> withTorch(const std::vector<std::string> &packages);

/// Says how to get a Python, for a machine where none was named or found.
Notice missingPython();
/// Gives the missing packages that `kernelscope fetch python` can install.
std::vector<std::string> installablePackages(const Requirements &requirements,
                                             const system::Python &python);
/// Names the packages and compilers without which the code cannot run.
std::vector<Notice> missingSoftware(const Requirements &requirements, const system::Python &python);
/// Names what may stop the code on this machine: paths that are not there, and a use of pip.
std::vector<Notice> doubtsHere(const Requirements &requirements, bool hasSandbox);
/// Says why the code cannot run on the device, and gives nothing where it may.
std::optional<Notice> missingArchitecture(const Requirements &requirements, const Device &device);
/// Warns where nothing is known to be missing, but the code was timed on another kind of device.
std::optional<Notice> otherArchitecture(const Requirements &requirements, const Device &device);

} // namespace ks::wire
