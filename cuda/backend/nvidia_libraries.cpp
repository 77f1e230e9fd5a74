#include "cuda/backend/nvidia_libraries.h"

#include "cuda/backend/backend.h"
#include "cuda/recipe/text.h"
#include "cuda/system/toolkit.h"

#include <dlfcn.h>

namespace ks {
namespace {

void *openInFolders(const std::string &file)
{
    // The system's own library comes last, as cuDNN has one name for CUDA 12 and 13.
    for (const std::string &folder : system::cudaLibraryFolders()) {
        if (void *library = dlopen(concat(folder, "/", file).c_str(), RTLD_NOW | RTLD_LOCAL))
            return library;
    }
    return dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
}

/// NVRTC opens a second library by its bare name, and may not know its own folder.
void *openNvrtc()
{
    void *library = openInFolders(nvrtcLibrary.file);
    const auto versionOf =
        reinterpret_cast<int (*)(int *, int *)>(library ? dlsym(library, "nvrtcVersion") : nullptr);
    if (int major = 0, minor = 0; versionOf && versionOf(&major, &minor) == 0)
        openInFolders(concat("libnvrtc-builtins.so.", major, ".", minor));
    return library;
}

} // namespace

constinit const OptionalLibrary driverLibrary = {"libcuda.so.1", "no-driver"};
constinit const OptionalLibrary cudnnLibrary = {"libcudnn.so.9", "no-cudnn"};
constinit const OptionalLibrary nvrtcLibrary = {"libnvrtc.so." CUDA_MAJOR, "no-nvrtc"};
constinit const OptionalLibrary cuptiLibrary = {"libcupti.so." CUDA_MAJOR, "no-cupti"};

void *openNvidiaLibrary(const std::string &file)
{
    if (file == nvrtcLibrary.file)
        return openNvrtc();
    // cuDNN compiles its attention kernels with NVRTC.
    if (file == cudnnLibrary.file)
        openNvrtc();
    return openInFolders(file);
}

void requireNvidiaLibraries()
{
    std::string missing;
    const auto has = [&](const char *name, const std::string &file) {
        const bool found = openNvidiaLibrary(file) != nullptr;
        if (!found)
            missing += concat(missing.empty() ? "" : ", ", name, " (", file, ")");
        return found;
    };
    const bool driver = has("NVIDIA driver", driverLibrary.file);
    const bool runtime = has("CUDA runtime", "libcudart.so." CUDA_MAJOR);
    // cuBLAS needs it, and may not know its own folder.
    openNvidiaLibrary("libcublasLt.so." CUDA_MAJOR);
    const bool blas = has("cuBLAS", "libcublas.so." CUDA_MAJOR);
    if ((driver && runtime && blas) || (has("cuDNN", cudnnLibrary.file) && runtime && blas))
        return;
    throw RunnerError(wire::Status::Unavailable, "missing-libraries", missing);
}

} // namespace ks
