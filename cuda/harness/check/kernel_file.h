#pragma once

// Compiles and loads a `.cu` file of the user's; see docs/kernels.md.

#include "cuda/harness/inspect/machine_code.h"
#include "cuda/harness/measure.h"

namespace ks {

class KernelFile {
public:
    /// Compiles the request's kernel with nvcc, which needs no GPU. For `Inspect` it needs no entry
    /// point, and cannot be loaded. Throws RunnerError.
    KernelFile(const wire::Request &request, const std::string &architecture, Reporter &reporter);

    /// Runs its static initialisers, and stays loaded for good. Throws RunnerError.
    UsersKernel load() const;
    /// Gives the bytes of the shared library, for another process to load.
    std::string library() const { return m_library.content(); }
    /// Gives its device code, with what is known of its launches.
    std::vector<Binary> binaries(const std::vector<wire::KernelTime> &launches = {}) const;

private:
    MemoryFile m_library;
    Compiled m_code;
    bool m_usesCudnn = false, m_usesDriver = false;
};

/// Checks a kernel of the user's, and times it in turns with our own implementation of the
/// request's recipe; see docs/kernels.md. Where a check fails after the timing, the samples do not
/// count. With `launches`, it also tries to see how the kernels are launched. Throws RunnerError
/// and RecipeError.
wire::Result measureKernel(Backend &backend, int device, const wire::Request &request,
                           UsersKernel kernel, Reporter &reporter,
                           double checkWork = defaultCheckWork,
                           std::vector<wire::KernelTime> *launches = nullptr);

} // namespace ks
