#include "cuda/wire/lacks.h"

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

std::string installCommand(const std::vector<std::string> &modules, const Python &python)
{
    std::string own = "kernelscope fetch python", pip = forShell(python.path) + " -m pip install";
    for (const std::string &module : modules) {
        own += " --package " + module;
        for (const std::string &requirement : packageNamed(module)->requirements)
            pip += ' ' + forShell(requirement);
    }
    return python.isOwn() ? own : pip;
}

Notice missingTool(const std::string &tool, const Python &python)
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
    const std::string pip = " && " + forShell(ownEnvironment() + "/bin/pip") + " install";
    const PyTorchBuild build = pyTorchFor(stackOfThisMachine());
    std::string command = "python3 -m venv " + forShell(ownEnvironment()) + pip;
    for (const std::string &requirement : build.requirements)
        command += ' ' + forShell(requirement);
    if (build.index)
        command += " --index-url " + *build.index + pip;
    for (const char *package : commonPackages)
        command += concat(' ', package);
    return notice("no-python", command);
}

std::vector<std::string> installablePackages(const Needs &needs, const Python &python)
{
    std::vector<std::string> modules;
    std::ranges::copy_if(
        needs.packages, std::back_inserter(modules),
        [&](const std::string &module) { return python.lacks(module) && packageNamed(module); });
    return modules;
}

std::vector<Notice> missingSoftware(const Needs &needs, const Python &python)
{
    std::vector<Notice> notices;
    if (const std::vector<std::string> known = installablePackages(needs, python); !known.empty())
        notices.push_back(
            notice("missing-packages", python.path, listOf(known), installCommand(known, python)));
    std::vector<std::string> unknown;
    std::ranges::copy_if(
        needs.packages, std::back_inserter(unknown),
        [&](const std::string &module) { return python.lacks(module) && !packageNamed(module); });
    if (!unknown.empty())
        notices.push_back(notice("unknown-packages", python.path, listOf(unknown)));
    for (const std::string &tool : needs.tools) {
        // PyTorch for ROCm turns CUDA source into HIP by itself.
        if (!python.hasTool(tool) && !(tool == "nvcc" && python.hasTool("hipcc")))
            notices.push_back(missingTool(tool, python));
    }
    return notices;
}

bool isAboutNeeds(const Notice &notice)
{
    return std::ranges::count(std::array{"missing-packages", "unknown-packages",
                                         "no-python-headers", "no-hipcc", "no-gpu-compiler",
                                         "no-host-compiler"},
                              notice.code) > 0;
}

std::vector<Notice> doubtsHere(const Needs &needs, bool hasSandbox)
{
    std::vector<std::string> absent;
    std::ranges::copy_if(needs.paths, std::back_inserter(absent), [&](const std::string &path) {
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
    if (needs.runsPip && hasSandbox)
        notices.push_back(notice("runs-pip"));
    return notices;
}

std::optional<Notice> missingArchitecture(const Needs &needs, const Device &device)
{
    const auto compilesWith = [&](const char *tool) {
        return std::ranges::count(needs.tools, tool) > 0;
    };
    if (device.isCpu() && needs.architectures.empty() &&
        (compilesWith("nvcc") || compilesWith("hipcc")))
        return notice("needs-gpu");
    const auto fits = [&](const std::string &wanted) { return kindOf(device).starts_with(wanted); };
    if (needs.architectures.empty() || std::ranges::any_of(needs.architectures, fits))
        return std::nullopt;
    const std::string &wanted = needs.timedOn.empty() ? needs.architectures.front() : needs.timedOn;
    return wanted.starts_with("gfx") ? notice("needs-amd", wanted, kindOf(device))
                                     : notice("needs-architecture", wanted, kindOf(device));
}

std::optional<Notice> otherArchitecture(const Needs &needs, const Device &device)
{
    if (needs.timedOn.empty() || needs.timedOn == kindOf(device) ||
        missingArchitecture(needs, device))
        return std::nullopt;
    return needs.timedOn.starts_with("gfx")
               ? notice("timed-on-amd", needs.timedOn, kindOf(device))
               : notice("timed-on-architecture", needs.timedOn, kindOf(device));
}

} // namespace ks::wire
