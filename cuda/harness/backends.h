#pragma once

// How the runner gets its back ends, and finds the files that are installed with it.

#include "cuda/backend/backend.h"

#include <filesystem>

namespace ks {

/// Runs and times the CPU reference itself, on one thread, for machines without a GPU.
std::unique_ptr<Backend> makeCpuBackend();

/// Loads the CUDA back end. It is a module so that the runner also starts where cuBLAS or cuDNN
/// is not installed. Throws a RunnerError that says what is missing and how to get it.
std::unique_ptr<Backend> loadCudaBackend();

/// Holds the CUDA module and the PyTorch script.
inline std::filesystem::path companionFolder()
{
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "lib" /
           "kernelscope";
}

} // namespace ks
