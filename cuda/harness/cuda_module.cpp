#include "cuda/harness/cuda_module.h"

#include "cuda/harness/companions.h"
#include "cuda/harness/nvidia_libraries.h"
#include "cuda/recipe/text.h"
#include "version.h"

#include <cstdlib>
#include <dlfcn.h>
#include <filesystem>

namespace ks {
namespace {

[[noreturn]] void fail(const std::string &text)
{
    throw RunError(wire::Status::Unavailable, text);
}

} // namespace

std::unique_ptr<Backend> loadCudaBackend()
{
    const char *chosen = std::getenv("KERNELSCOPE_CUDA_MODULE");
    const std::filesystem::path path =
        chosen ? chosen : companionFolder() / "libkernelscope-cuda.so";
    if (!std::filesystem::exists(path)) {
        fail("This build has no CUDA back end. Install the CUDA toolkit (12 or later) and "
             "cuDNN 9, then build again.");
    }
    if (!chosen)
        requireNvidiaLibraries();
    // Never closed: the back end's code and its exceptions live in it.
    void *module = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!module) {
        fail(concat("The CUDA back end did not load (", dlerror(),
                    "). Install that library, or add its folder to LD_LIBRARY_PATH."));
    }
    const auto create = reinterpret_cast<BackendEntryPoint>(dlsym(module, backendEntryPoint));
    std::unique_ptr<Backend> backend(create ? create(version) : nullptr);
    if (!backend)
        fail(concat(path.string(), " is not the CUDA back end of KernelScope ", version, "."));
    return backend;
}

} // namespace ks
