#pragma once

// Finds a Python on this machine. The runner does that for itself, and the explorer for its plans.

#include <string>
#include <vector>

namespace ks::system {

struct Python {
    std::string path; ///< Empty where none was found, or the named one does not start.
    std::vector<std::string> missing; ///< It lacks these of the packages that were asked about.
    std::vector<std::string> tools;   ///< It has these of the compilers that code may require.
    bool isForGpus = false;           ///< Its PyTorch was built for CUDA or for ROCm.

    bool lacks(const std::string &package) const;
    bool hasTool(const std::string &tool) const;
    /// Whether it belongs to ownEnvironment().
    bool isOwn() const;
};

/// The environment that `kernelscope fetch python` makes. It need not exist.
std::string ownEnvironment();

/// Describes the named Python, or else finds one that has the first of the packages. Nothing is
/// imported. A PyTorch that was built for GPUs goes before one that was not.
Python findPython(const std::string &named, const std::vector<std::string> &packages);

} // namespace ks::system
