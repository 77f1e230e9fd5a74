#include "cuda/wire/pythons.h"

#include "cuda/wire/user_folders.h"
#include "survey_script.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <glob.h>
#include <nlohmann/json.hpp>
#include <poll.h>
#include <set>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ks::wire {
namespace {

/// Empty for a program that does not start, or that stays silent for ten seconds.
std::string outputOf(std::vector<std::string> command)
{
    std::vector<char *> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(),
                           [](std::string &word) { return word.data(); });
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return {};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    pid_t child = 0;
    const bool started =
        posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    std::string output;
    std::array<char, 4096> piece{};
    for (pollfd waiting{ends[0], POLLIN, 0};
         output.size() < 1 << 16 && poll(&waiting, 1, 10'000) > 0;) {
        const ssize_t got = read(ends[0], piece.data(), piece.size());
        if (got <= 0)
            break;
        output.append(piece.data(), got);
    }
    close(ends[0]);
    if (started) {
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
    }
    return output;
}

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

/// Never one in the current folder, which may have come with the files that are opened.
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

} // namespace ks::wire
