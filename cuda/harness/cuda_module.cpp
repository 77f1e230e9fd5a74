#include "cuda/harness/backends.h"

#include "cuda/backend/nvidia_libraries.h"
#include "version.h"

#include <cstdlib>
#include <dlfcn.h>
#include <filesystem>

namespace ks {

std::unique_ptr<Backend> loadCudaBackend()
{
    const char *chosen = std::getenv("KERNELSCOPE_CUDA_MODULE");
    const std::filesystem::path path =
        chosen ? chosen : companionFolder() / "libkernelscope-cuda.so";
    if (!std::filesystem::exists(path))
        throw RunnerError(wire::Status::Unavailable, "no-back-end");
    if (!chosen)
        requireNvidiaLibraries();
    // The module is never closed, as the back end's code and its exceptions live in it.
    void *module = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!module)
        throw RunnerError(wire::Status::Unavailable, "back-end-failed", dlerror());
    const auto create = reinterpret_cast<BackendEntryPoint>(dlsym(module, backendEntryPoint));
    std::unique_ptr<Backend> backend(create ? create(version) : nullptr);
    if (!backend)
        throw RunnerError(wire::Status::Unavailable, "foreign-back-end", path.string(), version);
    return backend;
}

} // namespace ks
