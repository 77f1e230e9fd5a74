#pragma once

// What a machine lacks for some code. The explorer says that in its plans, and the runner refuses.

#include "cuda/wire/pythons.h"
#include "cuda/wire/wire.h"

namespace ks::wire {

/// `torch` and then the others, for findPython().
std::vector<std::string> withTorch(const std::vector<std::string> &packages);

/// For a machine where no Python was named, and none found.
Notice missingPython();
/// The known ones among them, which `kernelscope fetch python` can install.
std::vector<std::string> installablePackages(const Needs &needs, const Python &python);
/// The packages and compilers without which the code cannot run.
std::vector<Notice> missingSoftware(const Needs &needs, const Python &python);
/// Whether it is one of those, which say nothing against running other code on that machine.
bool isAboutNeeds(const Notice &notice);
/// What may stop the code on this machine: paths that are not there, and a use of pip.
std::vector<Notice> doubtsHere(const Needs &needs, bool hasSandbox);
/// Nothing where the code may run there.
std::optional<Notice> missingArchitecture(const Needs &needs, const Device &device);
/// Where nothing is known to be missing, but the code was timed on another kind of device.
std::optional<Notice> otherArchitecture(const Needs &needs, const Device &device);

} // namespace ks::wire
