#include "cuda/device/nvrtc/compiler.h"

#include "cuda/device/runtime.h"
#include "cuda/recipe/text.h"
#include "cuda/system/user_folders.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <nvrtc.h>
#include <random>

namespace ks::device {

static void check(nvrtcResult status, const char *call)
{
    if (status != NVRTC_SUCCESS)
        throw RunnerError(wire::Status::RuntimeError, "call-failed", call,
                          concat(nvrtcGetErrorString(status), "."));
}

namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostCachedKernels = 4096;
// Division and roots are right to 2 units in the last place, and take a quarter of the
// instructions, as in torch.compile.
constexpr std::array compileOptions = {"--std=c++17", "--prec-div=false", "--prec-sqrt=false",
                                       "--generate-line-info", "--ptxas-options=-v"};

void destroyProgram(nvrtcProgram program)
{
    nvrtcDestroyProgram(&program);
}

/// The driver compiles PTX for a GPU that is newer than any that NVRTC knows.
std::string targetFor(const std::string &architecture)
{
    int count = 0;
    check(nvrtcGetNumSupportedArchs(&count), "nvrtcGetNumSupportedArchs");
    std::vector<int> known(count);
    check(nvrtcGetSupportedArchs(known.data()), "nvrtcGetSupportedArchs");
    int wanted = 0;
    std::istringstream(architecture.substr(architecture.find('_') + 1)) >> wanted;
    const auto above = std::ranges::upper_bound(known, wanted);
    return above == known.begin() || above[-1] == wanted ? architecture
                                                         : concat("compute_", above[-1]);
}

template <typename Size, typename Read>
std::string textOf(nvrtcProgram program, Size size, Read read)
{
    std::size_t bytes = 0;
    check(size(program, &bytes), "Asking NVRTC for a size");
    std::string text(bytes, '\0');
    check(read(program, text.data()), "Reading from NVRTC");
    return text;
}

std::string untilNull(const std::string &text)
{
    return text.substr(0, text.find('\0'));
}

std::string loadable(const Compiled &code)
{
    return code.cubin.empty() ? code.ptx : code.cubin;
}

std::string hashOf(std::string_view text)
{
    return concat(std::hex, std::hash<std::string_view>()(text));
}

/// A cache that cannot be written only costs time, so its errors are passed over.
void keep(const fs::path &file, const std::string &content)
{
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    const std::vector<fs::path> others(fs::directory_iterator(file.parent_path(), error), {});
    if (others.size() >= mostCachedKernels)
        fs::remove(*std::ranges::min_element(
                       others, {},
                       [&](const fs::path &other) { return fs::last_write_time(other, error); }),
                   error);
    // Runners on several machines may share the folder, and must never see half a file.
    const fs::path draft = concat(file.string(), ".", std::random_device()());
    std::ofstream(draft, std::ios::binary) << content;
    fs::rename(draft, file, error);
}

std::string nvrtcVersionText()
{
    int major = 0;
    int minor = 0;
    check(nvrtcVersion(&major, &minor), "nvrtcVersion");
    return concat(major, ".", minor);
}

} // namespace

Compiled compile(const std::string &source, const std::string &architecture)
{
    const std::string target = targetFor(architecture);
    nvrtcProgram program = nullptr;
    check(nvrtcCreateProgram(&program, source.c_str(), "kernel.cu", 0, nullptr, nullptr),
          "nvrtcCreateProgram");
    const Owned<nvrtcProgram, destroyProgram> owner(program);
    const std::string choice = "--gpu-architecture=" + target;
    std::vector<const char *> options(compileOptions.begin(), compileOptions.end());
    options.push_back(choice.c_str());
    if (nvrtcCompileProgram(program, static_cast<int>(options.size()), options.data()) !=
        NVRTC_SUCCESS) {
        const std::string log = textOf(program, nvrtcGetProgramLogSize, nvrtcGetProgramLog);
        throw RunnerError(wire::Status::Unavailable, "kernel-did-not-compile", architecture,
                          untilNull(log).substr(0, 2000));
    }
    return {target == architecture ? textOf(program, nvrtcGetCUBINSize, nvrtcGetCUBIN) : "",
            untilNull(textOf(program, nvrtcGetPTXSize, nvrtcGetPTX)),
            untilNull(textOf(program, nvrtcGetProgramLogSize, nvrtcGetProgramLog))};
}

std::string compileCached(const std::string &source, const std::string &architecture)
{
    if (system::cacheFolder().empty())
        return loadable(compile(source, architecture));
    const fs::path folder = system::cacheFolder() + "/kernels";
    // An entry holds all that it was made from, then a checksum of the code, and then the code.
    std::string key = concat(nvrtcVersionText(), " ", architecture);
    for (const char *option : compileOptions)
        key += concat(" ", option);
    key += '\n' + source;
    const fs::path file = folder / hashOf(key);
    const std::string entry = concat(std::ifstream(file, std::ios::binary).rdbuf());
    const auto entryFor = [&](const std::string &code) {
        return concat(key, hashOf(code), '\n', code);
    };
    if (std::string code = entry.substr(entry.find('\n', key.size()) + 1); entry == entryFor(code))
        return code;
    std::string code = loadable(compile(source, architecture));
    keep(file, entryFor(code));
    return code;
}

} // namespace ks::device
