#pragma once

// The Python packages that entries use, at the versions that their boards' machines have.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ks::wire {

struct Package {
    std::string module;                    ///< As Python imports it.
    std::vector<std::string> requirements; ///< As pip takes them.

    /// What pip calls it, without a version.
    std::string distribution() const;
};

/// No other name from a stranger's file ever goes into a command.
const std::vector<Package> &knownPackages();
/// Finds a package by its module or by pip's name for it. Gives null where it is not known.
const Package *packageNamed(const std::string &name);

/// The builds of PyTorch that an environment of ours can have.
enum class GpuStack : std::uint8_t { Cuda13, Cuda12, Rocm };
/// Goes by the driver that is loaded. Without one it gives the newest CUDA.
GpuStack stackOfThisMachine(const std::string &modules = "/sys/module");

struct PyTorchBuild {
    std::vector<std::string> requirements; ///< They include Triton and nvcc if pip has them.
    std::optional<std::string> index;      ///< The index to install from, where that is not PyPI.
};
PyTorchBuild pyTorchFor(GpuStack stack);
/// The other packages that every environment of ours gets.
inline constexpr std::array commonPackages = {"numpy",  "ninja",    "einops",    "pyarrow",
                                              "pyyaml", "requests", "packaging", "setuptools"};

} // namespace ks::wire
