#include "cuda/harness/check/kernel_file.h"

#include "cuda/backend/nvidia_libraries.h"
#include "cuda/harness/scratch_folder.h"
#include "cuda/system/toolkit.h"

#include <dlfcn.h>
#include <filesystem>
#include <regex.h>
#include <sstream>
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

void writeSource(const std::filesystem::path &folder, const std::filesystem::path &name,
                 std::string_view text)
{
    if (name.is_absolute() || std::ranges::count(name, "..") > 0)
        throw RunnerError(wire::Status::Unavailable, "not-beside", name.string());
    std::filesystem::create_directories((folder / name).parent_path());
    writeFile(folder / name, text);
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

/// Gives the options that decide the device code. nvcc keeps the cubin and the PTX in its folder.
std::vector<std::string> nvccCommand(const wire::Kernel &kernel, const std::string &architecture)
{
    const std::string target = compilerTargetOf(architecture);
    return {requireTool("nvcc", "no-nvcc"),
            "-O3",
            "-std=c++17",
            "-lineinfo",
            "--expt-relaxed-constexpr",
            "--extended-lambda",
            concat("-gencode=arch=compute_", target, ",code=sm_", target),
            "--keep",
            "-Xptxas=-v",
            safeNameOf(kernel.name)};
}

/// The shell that nvcc uses never sees a folder's own name, as each folder gets a link.
void addInspection(std::vector<std::string> &command, const wire::Inspection &inspection,
                   const std::filesystem::path &folder)
{
    command.insert(command.end(), {"-cubin", "--pre-include=stdint.h"});
    for (const std::string &included : inspection.includeFolders) {
        const std::string link = concat("included", command.size());
        std::filesystem::create_directory_symlink(included, folder / link);
        command.push_back("-I" + link);
    }
    for (const std::string &define : inspection.defines) {
        if (firstMatch("^[A-Za-z_][A-Za-z0-9_]*(=[A-Za-z0-9_.:+-]*)?$", define) != define)
            throw RunnerError(wire::Status::Unavailable, "odd-definition", define);
        command.push_back("-D" + define);
    }
}

void addLinking(std::vector<std::string> &command, const wire::Kernel &kernel)
{
    const std::string nvcc = command.front();
    command.insert(command.end(), {"-shared", "-Xcompiler=-fPIC",
                                   // Not every toolkit has a stub of the driver, so its functions
                                   // are found when the file loads.
                                   usesDriver(kernel) ? "-Xlinker=--require-defined=run,-Bsymbolic"
                                                      : "-Xlinker=--no-undefined,-Bsymbolic",
                                   "--pre-include=kernelscope_entry.h", "-o", "kernelscope.so"});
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
}

RunnerError compileErrorIn(const std::string &said, const std::string &name)
{
    constexpr std::size_t mostBytes = 20'000;
    std::istringstream lines(said);
    std::string log, firstError, last;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("ptxas info") || line.ends_with("bytes spill loads"))
            continue;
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

KernelFile::KernelFile(const wire::Request &request, const std::string &architecture,
                       Reporter &reporter)
{
    const wire::Kernel kernel = request.kernel.value_or(wire::Kernel());
    m_usesCudnn = usesCudnn(kernel);
    m_usesDriver = usesDriver(kernel);
    reporter.enter(wire::Stage::Compiling, wire::Blame::Candidate);
    const ScratchFolder folder;
    for (const auto &[name, text] : kernel.files)
        writeSource(folder.path(), name, text);
    writeSource(folder.path(), "kernelscope_entry.h", entryHeader);
    const std::string name = safeNameOf(kernel.name);
    writeSource(folder.path(), name, kernel.source);
    std::vector<std::string> command = nvccCommand(kernel, architecture);
    if (request.command == wire::Command::Inspect)
        addInspection(command, request.inspection, folder.path());
    else
        addLinking(command, kernel);
    Tool nvcc(command, {}, folder.path());
    if (!nvcc.succeeds({reporter, request.toolSeconds}))
        throw compileErrorIn(nvcc.errors() + nvcc.output().content(), kernel.name);
    m_code.log = nvcc.errors();
    // The names of the kept files start with that of the source, and may go on with the target.
    for (const std::filesystem::path &file : std::filesystem::directory_iterator(folder.path())) {
        const std::string kept = file.filename();
        if (kept == "kernelscope.so")
            writeFile(m_library.path(), readFile(file));
        else if (kept.starts_with(name.substr(0, name.size() - 2)) &&
                 (kept.ends_with(".cubin") || kept.ends_with(".ptx")))
            (kept.ends_with(".ptx") ? m_code.ptx : m_code.cubin) = readFile(file);
    }
}

std::vector<Binary> KernelFile::binaries(const std::vector<wire::KernelTime> &launches) const
{
    return m_code.cubin.empty() ? std::vector<Binary>() : std::vector<Binary>{{m_code, launches}};
}

UsersKernel KernelFile::load() const
{
    // The loader knows a library by its path, so no later one may get this descriptor.
    const std::string path = concat("/proc/self/fd/", dup(m_library.descriptor()));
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
