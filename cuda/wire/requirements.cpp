#include "cuda/wire/requirements.h"

#include "cuda/wire/packages.h"

#include <algorithm>
#include <filesystem>

namespace ks::wire {
namespace {

std::string forShell(const std::string &path)
{
    const auto isPlain = [](unsigned char c) {
        return std::isalnum(c) ||
               std::string_view("/._-+=:@").find(static_cast<char>(c)) != std::string_view::npos;
    };
    if (std::ranges::all_of(path, isPlain))
        return path;
    std::string quoted = "'";
    for (const char c : path)
        quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return quoted + '\'';
}

std::string kindOf(const Device &device)
{
    return device.isCpu() ? "CPU" : device.architecture;
}

std::string listOf(const std::vector<std::string> &names)
{
    std::string list;
    for (const std::string &name : names)
        list += (list.empty() ? "" : ", ") + name;
    return list;
}

std::string installCommand(const std::vector<std::string> &modules, const system::Python &python)
{
    std::string own = "kernelscope fetch python", pip = forShell(python.path) + " -m pip install";
    for (const std::string &module : modules) {
        own += " --package " + module;
        for (const std::string &requirement : packageNamed(module)->requirements)
            pip += ' ' + forShell(requirement);
    }
    return python.isOwn() ? own : pip;
}

Notice missingTool(const std::string &tool, const system::Python &python)
{
    if (tool == "Python.h")
        return notice("no-python-headers", python.path);
    if (tool == "hipcc")
        return notice("no-hipcc");
    return tool == "nvcc" ? notice("no-gpu-compiler") : notice("no-host-compiler");
}

} // namespace

std::vector<std::string> withTorch(const std::vector<std::string> &packages)
{
    std::vector<std::string> all = {"torch"};
    all.insert(all.end(), packages.begin(), packages.end());
    return all;
}

Notice missingPython()
{
    const std::string pip = " && " + forShell(system::ownEnvironment() + "/bin/pip") + " install";
    const PyTorchBuild build = pyTorchFor(stackOfThisMachine());
    std::string command = "python3 -m venv " + forShell(system::ownEnvironment()) + pip;
    for (const std::string &requirement : build.requirements)
        command += ' ' + forShell(requirement);
    if (build.index)
        command += " --index-url " + *build.index + pip;
    for (const char *package : commonPackages)
        command += concat(' ', package);
    return notice("no-python", command);
}

std::vector<std::string> installablePackages(const Requirements &requirements,
                                             const system::Python &python)
{
    std::vector<std::string> modules;
    std::ranges::copy_if(
        requirements.packages, std::back_inserter(modules),
        [&](const std::string &module) { return python.lacks(module) && packageNamed(module); });
    return modules;
}

std::vector<Notice> missingSoftware(const Requirements &requirements, const system::Python &python)
{
    std::vector<Notice> notices;
    if (const std::vector<std::string> known = installablePackages(requirements, python);
        !known.empty())
        notices.push_back(
            notice("missing-packages", python.path, listOf(known), installCommand(known, python)));
    std::vector<std::string> unknown;
    std::ranges::copy_if(
        requirements.packages, std::back_inserter(unknown),
        [&](const std::string &module) { return python.lacks(module) && !packageNamed(module); });
    if (!unknown.empty())
        notices.push_back(notice("unknown-packages", python.path, listOf(unknown)));
    for (const std::string &tool : requirements.tools) {
        // PyTorch for ROCm turns CUDA source into HIP by itself.
        if (!python.hasTool(tool) && !(tool == "nvcc" && python.hasTool("hipcc")))
            notices.push_back(missingTool(tool, python));
    }
    return notices;
}

std::vector<Notice> doubtsHere(const Requirements &requirements, bool hasSandbox)
{
    std::vector<std::string> absent;
    std::ranges::copy_if(
        requirements.paths, std::back_inserter(absent), [&](const std::string &path) {
            const bool isShown =
                !hasSandbox ||
                std::ranges::any_of(
                    std::array{"/usr/", "/opt/cuda", "/opt/cutlass", "/opt/mathdx", "/opt/rocm"},
                    [&](const char *start) { return path.starts_with(start); });
            std::error_code ignored;
            return !isShown || !std::filesystem::exists(path, ignored);
        });
    std::vector<Notice> notices;
    if (!absent.empty())
        notices.push_back(notice("absent-paths", listOf(absent)));
    if (requirements.runsPip && hasSandbox)
        notices.push_back(notice("runs-pip"));
    return notices;
}

std::optional<Notice> missingArchitecture(const Requirements &requirements, const Device &device)
{
    const auto compilesWith = [&](const char *tool) {
        return std::ranges::count(requirements.tools, tool) > 0;
    };
    if (device.isCpu() && requirements.architectures.empty() &&
        (compilesWith("nvcc") || compilesWith("hipcc")))
        return notice("needs-gpu");
    const auto fits = [&](const std::string &wanted) { return kindOf(device).starts_with(wanted); };
    if (requirements.architectures.empty() || std::ranges::any_of(requirements.architectures, fits))
        return std::nullopt;
    const std::string &wanted =
        requirements.timedOn.empty() ? requirements.architectures.front() : requirements.timedOn;
    return wanted.starts_with("gfx") ? notice("needs-amd", wanted, kindOf(device))
                                     : notice("needs-architecture", wanted, kindOf(device));
}

std::optional<Notice> otherArchitecture(const Requirements &requirements, const Device &device)
{
    if (requirements.timedOn.empty() || requirements.timedOn == kindOf(device) ||
        missingArchitecture(requirements, device))
        return std::nullopt;
    return requirements.timedOn.starts_with("gfx")
               ? notice("timed-on-amd", requirements.timedOn, kindOf(device))
               : notice("timed-on-architecture", requirements.timedOn, kindOf(device));
}

} // namespace ks::wire
