#pragma once

// Compiles and loads a `.cu` file of the user's; see docs/kernels.md.

#include "cuda/backend/backend.h"
#include "cuda/harness/measure.h"

namespace ks {

class KernelFile {
public:
    /// Compiles it with nvcc, which needs no GPU. Throws RunnerError.
    KernelFile(const wire::Kernel &kernel, const std::string &architecture);

    /// Runs its static initialisers, and stays loaded for good. Throws RunnerError.
    UsersKernel load() const;
    /// Gives the bytes of the shared library, for another process to load.
    std::string library() const;

private:
    /// A file in memory, so that nothing is left behind when the runner is killed.
    struct MemoryFile {
        MemoryFile();
        ~MemoryFile();
        MemoryFile(const MemoryFile &) = delete;
        MemoryFile &operator=(const MemoryFile &) = delete;

        /// The path is valid in this process and in its children.
        std::string path() const;

        int descriptor;
    };

    MemoryFile m_library;
    bool m_usesCudnn, m_usesDriver;
};

/// Checks a kernel of the user's, and times it in turns with our own implementation of the
/// request's recipe; see docs/kernels.md. Where a check fails after the timing, the samples do not
/// count. Throws RunnerError and RecipeError.
wire::Result measureKernel(Backend &backend, int device, const wire::Request &request,
                           UsersKernel kernel, Reporter &reporter,
                           double checkWork = defaultCheckWork);

} // namespace ks
