#pragma once

#include <filesystem>

namespace ks {

/// Holds the CUDA module and the PyTorch script.
inline std::filesystem::path companionFolder()
{
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "lib" /
           "kernelscope";
}

} // namespace ks
