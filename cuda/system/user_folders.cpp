#include "cuda/system/user_folders.h"

#include <cstdlib>

namespace ks::system {
namespace {

std::string folderUnder(const char *name, const char *usual)
{
    if (variable(name).starts_with('/'))
        return variable(name) + "/kernelscope";
    return variable("HOME").starts_with('/') ? withHome(usual) + "/kernelscope" : std::string();
}

} // namespace

std::string variable(const char *name)
{
    const char *value = std::getenv(name);
    return value ? value : "";
}

std::string withHome(const std::string &path)
{
    return path.starts_with("~/") ? variable("HOME") + path.substr(1) : path;
}

std::string dataFolder()
{
    return folderUnder("XDG_DATA_HOME", "~/.local/share");
}

std::string cacheFolder()
{
    return folderUnder("XDG_CACHE_HOME", "~/.cache");
}

} // namespace ks::system
