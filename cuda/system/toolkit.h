#pragma once

// Finds the parts of NVIDIA's toolkit on this machine.

#include <string>
#include <vector>

namespace ks::system {

/// The folders that may hold NVIDIA's libraries, in the order in which they are tried.
std::vector<std::string> cudaLibraryFolders();

/// Looks for a program such as nvcc under CUDA_HOME, on PATH and beside the libraries. Gives its
/// path, or an empty text.
std::string findNvidiaTool(const std::string &name);

/// Gives the folder above cuDNN's `include` and `lib`, from beside this nvcc or else from beside
/// the libraries. The text is empty where cuDNN is in neither place, as the system's own is.
std::string findCudnnBeside(const std::string &nvcc);

} // namespace ks::system
