#include "cuda/system/pythons.h"

#include "cuda/system/process.h"
#include "cuda/system/user_folders.h"
#include "survey_script.h"

#include <algorithm>
#include <fstream>
#include <glob.h>
#include <nlohmann/json.hpp>
#include <set>
#include <unistd.h>

namespace ks::system {
namespace {

Python surveyed(const std::string &python, const std::vector<std::string> &packages)
{
    // The current folder leaves the path first, as it may hold anybody's files.
    std::vector<std::string> command = {
        python, "-c",
        std::string("import sys; sys.path[:] = filter(None, sys.path)\n") + surveyScript};
    command.insert(command.end(), packages.begin(), packages.end());
    const std::string output = outputOf(command);
    try {
        const auto told =
            nlohmann::json::parse(output.substr(std::min(output.rfind('{'), output.size())));
        return {told.at("path"), told.at("missing"), told.at("tools"), told.at("forGpus")};
    } catch (const nlohmann::json::exception &) {
        return {};
    }
}

/// The list leaves out the current folder, which may have come with the files that are opened.
std::vector<std::string> likelyPythons()
{
    std::vector<std::string> environments = {variable("VIRTUAL_ENV"), variable("CONDA_PREFIX"),
                                             ownEnvironment()};
    std::ifstream known(withHome("~/.conda/environments.txt"));
    for (std::string line; std::getline(known, line);)
        environments.push_back(line);
    for (const char *pattern :
         {"~/{.,}venv", "~/{.virtualenvs,.venvs,venvs,.pyenv/versions}/*",
          "~/{miniforge3,miniconda3,anaconda3,micromamba}{,/envs/*}", "/opt/{conda,venv}"}) {
        glob_t found{};
        if (glob(pattern, GLOB_BRACE | GLOB_TILDE, nullptr, &found) == 0)
            environments.insert(environments.end(), found.gl_pathv,
                                found.gl_pathv + found.gl_pathc);
        globfree(&found);
    }
    std::vector<std::string> pythons = {"python3"};
    std::set<std::string> seen;
    for (const std::string &folder : environments) {
        const std::string python = folder + "/bin/python3";
        if (folder.starts_with('/') && seen.insert(python).second &&
            access(python.c_str(), X_OK) == 0)
            pythons.push_back(python);
    }
    return pythons;
}

} // namespace

bool Python::lacks(const std::string &package) const
{
    return std::ranges::count(missing, package) > 0;
}

bool Python::hasTool(const std::string &tool) const
{
    return std::ranges::count(tools, tool) > 0;
}

bool Python::isOwn() const
{
    return path.starts_with(ownEnvironment() + '/');
}

std::string ownEnvironment()
{
    return dataFolder() + "/python";
}

Python findPython(const std::string &named, const std::vector<std::string> &packages)
{
    if (!named.empty())
        return surveyed(withHome(named), packages);
    Python fallback;
    for (const std::string &path : likelyPythons()) {
        Python python = surveyed(path, packages);
        if (python.path.empty() || python.lacks(packages.front()))
            continue;
        if (python.isForGpus || packages.front() != "torch")
            return python;
        if (fallback.path.empty())
            fallback = python;
    }
    return fallback;
}

} // namespace ks::system
