#pragma once

// Tells the explorer what compilers have made of kernels; see docs/inspecting.md.

#include "cuda/harness/inspect/tool.h"

namespace ks {

struct Binary : Compiled {
    /// It has the launches that are known, by their kernels' demangled names.
    std::vector<wire::KernelTime> launches;
    bool onlyLaunched = false;        ///< Its other kernels are left out.
    bool launchesCountStatic = false; ///< Their dynamic shared memory includes the static.
    std::string source;               ///< Only a generated kernel has this.
};

/// Sends a message for each kernel, and gives their number. Throws RunnerError.
int sendMachineCode(const std::vector<Binary> &binaries, const wire::Request &request,
                    Reporter &reporter);
/// Works likewise within a rerun, which nothing that goes wrong here may spoil.
void sendMachineCodeBeside(const std::function<std::vector<Binary>()> &binaries,
                           wire::Request request, Reporter &reporter);

/// Sends the machine code after the measuring, which it would disturb, and also where that fails.
wire::Result measureWithMachineCode(const std::function<wire::Result()> &measure,
                                    const std::function<std::vector<Binary>()> &binaries,
                                    const wire::Request &request, Reporter &reporter);

/// Takes the cubins out of a library, a program or an object file. With an architecture it gives
/// only those for that. Throws RunnerError.
std::vector<Binary> binariesIn(const std::filesystem::path &file, const wire::Request &request,
                               Reporter &reporter);
/// Answers `Inspect` for a file that needs no nvcc. Throws RunnerError.
wire::Result inspectFile(const wire::Request &request, Reporter &reporter);
/// Compiles the kernels that would be generated for a recipe. It writes them for `Emit`, and sends
/// their machine code for `Inspect`. Throws RunnerError and RecipeError.
wire::Result generateKernels(Backend &backend, const wire::Request &request, Reporter &reporter);

/// Gives the name that NVIDIA's compilers take, such as `90a` for `sm_90`. From Hopper on, the `a`
/// allows the instructions of this very architecture, such as wgmma.
std::string compilerTargetOf(const std::string &architecture);

} // namespace ks
