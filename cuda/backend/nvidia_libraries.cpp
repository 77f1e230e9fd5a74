#include "cuda/backend/nvidia_libraries.h"

#include "cuda/backend/backend.h"
#include "cuda/recipe/text.h"
#include "cuda/wire/user_folders.h"

#include <cstdlib>
#include <dlfcn.h>
#include <sstream>
#include <unistd.h>
#include <vector>

namespace ks {
namespace {

std::vector<std::string> cudaFolders()
{
    std::vector<std::string> folders;
    const char *searchPath = std::getenv("LD_LIBRARY_PATH");
    std::istringstream listed(searchPath ? searchPath : "");
    for (std::string folder; std::getline(listed, folder, ':');)
        folders.push_back(folder);
    const auto addUnder = [&](const char *variable, const char *rest) {
        const char *value = std::getenv(variable);
        const bool isSet = value && *value == '/';
        if (isSet)
            folders.push_back(concat(value, rest));
        return isSet;
    };
    addUnder("CUDA_HOME", "/lib64");
    addUnder("CUDA_HOME", "/lib");
    addUnder("CUDA_HOME", "/extras/CUPTI/lib64");
    folders.insert(folders.end(), std::initializer_list<std::string>{BUILT_WITH_FOLDERS});
    // Where `packaging/bootstrap cuda` puts them.
    if (!wire::dataFolder().empty())
        folders.push_back(wire::dataFolder() + "/cuda/lib");
    folders.emplace_back("/usr/local/cuda/lib64");
    folders.emplace_back("/usr/local/cuda/extras/CUPTI/lib64");
    return folders;
}

void *openInFolders(const std::string &file)
{
    // The system's comes last: cuDNN has one name for CUDA 12 and 13.
    for (const std::string &folder : cudaFolders()) {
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

std::string findNvcc()
{
    std::vector<std::string> folders;
    if (const char *home = std::getenv("CUDA_HOME"))
        folders.push_back(concat(home, "/bin"));
    const char *searchPath = std::getenv("PATH");
    std::istringstream listed(searchPath ? searchPath : "");
    for (std::string folder; std::getline(listed, folder, ':');)
        folders.push_back(folder);
    for (const std::string &folder : cudaFolders())
        folders.push_back(folder + "/../bin");
    for (const std::string &folder : folders) {
        if (folder.starts_with('/') && access((folder + "/nvcc").c_str(), X_OK) == 0)
            return folder + "/nvcc";
    }
    return {};
}

std::string findCudnnBeside(const std::string &nvcc)
{
    std::vector<std::string> folders = cudaFolders();
    folders.insert(folders.begin(), nvcc.substr(0, nvcc.rfind('/')));
    for (const std::string &folder : folders) {
        if (folder.starts_with('/') && access((folder + "/../include/cudnn.h").c_str(), R_OK) == 0)
            return folder + "/..";
    }
    return {};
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
