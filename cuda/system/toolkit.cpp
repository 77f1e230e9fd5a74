#include "cuda/system/toolkit.h"

#include "cuda/system/user_folders.h"

#include <sstream>
#include <unistd.h>

namespace ks::system {
namespace {

std::vector<std::string> foldersIn(const char *searchPath)
{
    std::vector<std::string> folders;
    std::istringstream listed(variable(searchPath));
    for (std::string folder; std::getline(listed, folder, ':');)
        folders.push_back(folder);
    return folders;
}

} // namespace

std::vector<std::string> cudaLibraryFolders()
{
    std::vector<std::string> folders = foldersIn("LD_LIBRARY_PATH");
    if (const std::string home = variable("CUDA_HOME"); home.starts_with('/'))
        folders.insert(folders.end(),
                       {home + "/lib64", home + "/lib", home + "/extras/CUPTI/lib64"});
    folders.insert(folders.end(), std::initializer_list<std::string>{BUILT_WITH_FOLDERS});
    // `packaging/bootstrap cuda` installs the libraries here.
    if (!dataFolder().empty())
        folders.push_back(dataFolder() + "/cuda/lib");
    folders.emplace_back("/usr/local/cuda/lib64");
    folders.emplace_back("/usr/local/cuda/extras/CUPTI/lib64");
    return folders;
}

std::string findNvidiaTool(const std::string &name)
{
    std::vector<std::string> folders = foldersIn("PATH");
    if (const std::string home = variable("CUDA_HOME"); !home.empty())
        folders.insert(folders.begin(), home + "/bin");
    for (const std::string &folder : cudaLibraryFolders())
        folders.push_back(folder + "/../bin");
    // `packaging/bootstrap nsight` installs Nsight Compute here.
    folders.push_back(dataFolder() + "/nsight/bin");
    for (std::string &path : folders) {
        if (path.starts_with('/') && access(path.append("/").append(name).c_str(), X_OK) == 0)
            return path;
    }
    return {};
}

std::string findCudnnBeside(const std::string &nvcc)
{
    std::vector<std::string> folders = cudaLibraryFolders();
    folders.insert(folders.begin(), nvcc.substr(0, nvcc.rfind('/')));
    for (const std::string &folder : folders) {
        if (folder.starts_with('/') && access((folder + "/../include/cudnn.h").c_str(), R_OK) == 0)
            return folder + "/..";
    }
    return {};
}

} // namespace ks::system
