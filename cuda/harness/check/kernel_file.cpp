#include "cuda/harness/check/kernel_file.h"

#include "cuda/backend/nvidia_libraries.h"
#include "cuda/harness/lifeline.h"
#include "cuda/harness/scratch_folder.h"
#include "cuda/system/process.h"
#include "cuda/system/toolkit.h"

#include <cstring>
#include <dlfcn.h>
#include <filesystem>
#include <fstream>
#include <poll.h>
#include <regex.h>
#include <sys/mman.h>
#include <unistd.h>

namespace ks {
namespace {

/// This is compiled ahead of the file. A `run` with other parameters, or none, is then an error.
constexpr std::string_view entryHeader = R"(#include <cuda_runtime.h>
#include <stdint.h>
extern "C" void run(const void *const *inputs, void *const *outputs, const int64_t *sizes, cudaStream_t stream);
extern "C" void kernelscopeRun(const void *const *inputs, void *const *outputs, const int64_t *sizes, void *stream)
{ run(inputs, outputs, sizes, (cudaStream_t)stream); }
extern "C" int kernelscopeTakeLastError() { return cudaGetLastError(); }
extern "C" const char *kernelscopeErrorText(int error) { return cudaGetErrorString((cudaError_t)error); }
)";

/// Its arguments are the folder, the library and then nvcc's command.
constexpr const char *compileScript = R"(
cd "$1" || exit
library=$2
shift 2
TMPDIR=$PWD "$@" && cat kernelscope.so > "$library"
)";

void writeSource(const std::filesystem::path &folder, const std::filesystem::path &name,
                 std::string_view text)
{
    if (name.is_absolute() || std::ranges::count(name, "..") > 0)
        throw RunnerError(wire::Status::Unavailable, "not-beside", name.string());
    std::filesystem::create_directories((folder / name).parent_path());
    if (!(std::ofstream(folder / name, std::ios::binary) << text << std::flush))
        throw RunnerError(wire::Status::Unavailable, "cannot-write", name.string(),
                          std::strerror(errno));
}

/// nvcc hands the name to a shell, so it keeps only what is safe there.
std::string safeNameOf(const std::string &name)
{
    std::string stem = std::filesystem::path(name).stem().string().substr(0, 100);
    std::ranges::replace_if(
        stem, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-' && c != '.'; }, '_');
    return (stem.empty() || stem.starts_with('-') ? '_' + stem : stem) + ".cu";
}

/// Gives the first match of an extended POSIX pattern within a line, or an empty text.
std::string firstMatch(const std::string &pattern, const std::string &text)
{
    regex_t compiled{};
    if (regcomp(&compiled, pattern.c_str(), REG_EXTENDED | REG_NEWLINE) != 0)
        return {};
    regmatch_t match{};
    const bool found = regexec(&compiled, text.c_str(), 1, &match, 0) == 0;
    regfree(&compiled);
    return found ? text.substr(match.rm_so, match.rm_eo - match.rm_so) : std::string();
}

/// `header` is a pattern for the header's name, without the ending.
bool includes(const wire::Kernel &kernel, const std::string &header)
{
    const auto hasIt = [&](const std::string &text) {
        return !firstMatch("#[ \t]*include[ \t]*[<\"]" + header + "\\.h[>\"]", text).empty();
    };
    return hasIt(kernel.source) ||
           std::ranges::any_of(kernel.files, hasIt, &wire::SourceFiles::value_type::second);
}

bool usesCudnn(const wire::Kernel &kernel)
{
    return includes(kernel, "cudnn[a-z_]*");
}

bool usesDriver(const wire::Kernel &kernel)
{
    return includes(kernel, "cuda");
}

std::vector<std::string> nvccCommand(const wire::Kernel &kernel, const std::string &architecture)
{
    const std::string nvcc = system::findNvidiaTool("nvcc");
    if (nvcc.empty())
        throw RunnerError(wire::Status::Unavailable, "no-nvcc");
    const int number = wire::Device{.architecture = architecture}.card().architecture;
    // From Hopper on, the `a` allows the instructions of this very architecture, such as wgmma.
    const std::string target = concat(number, number >= 90 ? "a" : "");
    std::vector<std::string> command = {
        nvcc, "-O3", "-std=c++17", "-lineinfo", "--expt-relaxed-constexpr", "--extended-lambda",
        concat("-gencode=arch=compute_", target, ",code=sm_", target), "-shared",
        "-Xcompiler=-fPIC",
        // Not every toolkit has a stub of the driver, so its functions are found when the file
        // loads.
        usesDriver(kernel) ? "-Xlinker=--require-defined=run,-Bsymbolic"
                           : "-Xlinker=--no-undefined,-Bsymbolic",
        "--pre-include=kernelscope_entry.h", safeNameOf(kernel.name), "-o", "kernelscope.so"};
    for (const auto &[header, library] : {std::pair("cublas(_v2)?", "-lcublas"),
                                          {"cublasLt", "-lcublasLt"},
                                          {"nvrtc", "-lnvrtc"}}) {
        if (includes(kernel, header))
            command.emplace_back(library);
    }
    if (usesCudnn(kernel)) {
        if (const std::string root = system::findCudnnBeside(nvcc); !root.empty())
            command.insert(command.end(), {"-isystem", root + "/include", "-L", root + "/lib", "-L",
                                           root + "/lib64"});
        command.push_back(concat("-l:", cudnnLibrary.file));
    }
    return command;
}

bool succeeds(const std::vector<std::string> &command, int output)
{
    system::Process shell(command, {.output = output, .errors = output});
    const pid_t before = lifeline::takeAlong(shell.id());
    try {
        for (; !shell.status(); poll(nullptr, 0, 5))
            lifeline::stopIfCalledOff();
    } catch (const RunnerError &) {
        lifeline::takeAlong(before);
        throw;
    }
    lifeline::takeAlong(before);
    return shell.wait() == 0;
}

RunnerError compileErrorIn(const std::string &logPath, const std::string &name)
{
    constexpr std::size_t mostBytes = 20'000;
    std::ifstream lines(logPath);
    std::string log, firstError, last;
    for (std::string line; std::getline(lines, line);) {
        line = line.substr(0, 500);
        const bool isError = line.find("error") != std::string::npos ||
                             line.find("undefined reference") != std::string::npos;
        if (firstError.empty() && isError)
            firstError = line;
        if (log.size() < mostBytes)
            log += line + '\n';
        last = line.empty() ? last : line;
    }
    // These say that the toolkit, the host's compiler or a library is missing or does not suit.
    if (const std::string lack =
            firstMatch("^.*(No such file or directory|cannot find -l|: not found|"
                       "unsupported GNU version|Unsupported gpu architecture).*",
                       log);
        !lack.empty())
        return {wire::Status::Unavailable, "missing-tool", lack};
    return {wire::Status::CompileError, "candidate-did-not-compile", name,
            firstError.empty() ? last : firstError, log};
}

} // namespace

KernelFile::MemoryFile::MemoryFile() : descriptor(memfd_create("kernelscope", 0))
{
    if (descriptor < 0)
        throw RunnerError(wire::Status::Unavailable, "call-failed", "memfd_create",
                          std::strerror(errno));
}

KernelFile::MemoryFile::~MemoryFile()
{
    close(descriptor);
}

std::string KernelFile::MemoryFile::path() const
{
    return concat("/proc/self/fd/", descriptor);
}

KernelFile::KernelFile(const wire::Kernel &kernel, const std::string &architecture)
    : m_usesCudnn(usesCudnn(kernel)), m_usesDriver(usesDriver(kernel))
{
    const MemoryFile log;
    const ScratchFolder folder;
    for (const auto &[name, text] : kernel.files)
        writeSource(folder.path(), name, text);
    writeSource(folder.path(), "kernelscope_entry.h", entryHeader);
    writeSource(folder.path(), safeNameOf(kernel.name), kernel.source);
    std::vector<std::string> command = {"/bin/sh", "-c",          compileScript,
                                        "sh",      folder.path(), m_library.path()};
    std::ranges::copy(nvccCommand(kernel, architecture), std::back_inserter(command));
    if (!succeeds(command, log.descriptor))
        throw compileErrorIn(log.path(), kernel.name);
}

std::string KernelFile::library() const
{
    std::ifstream file(m_library.path(), std::ios::binary);
    return concat(file.rdbuf());
}

UsersKernel KernelFile::load() const
{
    // The loader knows a library by its path, so no later one may get this descriptor.
    const std::string path = concat("/proc/self/fd/", dup(m_library.descriptor));
    // cuDNN may lie where the loader does not look.
    if (m_usesCudnn)
        openNvidiaLibrary(cudnnLibrary.file);
    if (m_usesDriver)
        dlopen(driverLibrary.file, RTLD_NOW | RTLD_GLOBAL);
    void *library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!library)
        throw RunnerError(wire::Status::CompileError, "candidate-did-not-load", dlerror());
    return {reinterpret_cast<decltype(UsersKernel::run)>(dlsym(library, "kernelscopeRun")),
            reinterpret_cast<int (*)()>(dlsym(library, "kernelscopeTakeLastError"))};
}

} // namespace ks
