// NVRTC and the driver's modules. The "cubin" is the kernel's own text, and loading it compiles
// that for the CPU with the tests' compiler and sanitizers.

#include "cuda/kernels/generator/generator.h"
#include "cuda/recipe/text.h"
#include "tests/emulation/stand_ins.h"

#include <cstring>
#include <cuda.h>
#include <dlfcn.h>
#include <filesystem>
#include <fstream>
#include <nvrtc.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace ks::emulation;
using ks::concat;

namespace {

std::string &sourceOf(nvrtcProgram program)
{
    return *reinterpret_cast<std::string *>(program);
}

nvrtcResult nvrtcFault(std::string_view function)
{
    return shouldFail(function) ? NVRTC_ERROR_INTERNAL_ERROR : NVRTC_SUCCESS;
}

bool runs(std::vector<std::string> command)
{
    std::vector<char *> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(),
                           [](std::string &word) { return word.data(); });
    pid_t child = 0;
    int status = 1;
    return posix_spawnp(&child, arguments[0], nullptr, nullptr, arguments.data(), environ) == 0 &&
           waitpid(child, &status, 0) == child && status == 0;
}

/// All tests of a build share these files, so each text is compiled once.
void *loadForCpu(const std::string &source)
{
    static const std::string header = concat(std::ifstream(GENERATED_CODE_HEADER).rdbuf());
    std::vector<std::string> command = {COMPILE_COMMAND};
    const std::string text = concat("// ", command.back(), '\n', header, source);
    const std::string library =
        concat(KERNEL_FOLDER, "/", std::hex, std::hash<std::string>()(text), ".so");
    if (!std::filesystem::exists(library)) {
        const std::string draft = concat(library, ".", getpid());
        std::filesystem::create_directories(KERNEL_FOLDER);
        std::ofstream(draft + ".cpp") << text;
        command.insert(command.end(), {draft + ".cpp", "-o", draft});
        if (!runs(command))
            return nullptr;
        std::filesystem::rename(draft, library);
        std::filesystem::remove(draft + ".cpp");
    }
    // The runner loads its module privately, but the kernel needs the functions below, and libm's.
    static const void *const shared =
        dlopen("libks_stand_ins.so", RTLD_NOW | RTLD_NOLOAD | RTLD_GLOBAL);
    return shared ? dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL) : nullptr;
}

} // namespace

// NOLINTBEGIN(misc-use-internal-linkage): for generated_code.h.
extern "C" {

unsigned emulatedThread()
{
    return position().thread.x;
}

unsigned emulatedBlock()
{
    return position().block.x;
}

void emulatedSyncThreads()
{
    syncThreads();
}

float emulatedShuffle(float value, int laneMask)
{
    return shuffleXor(value, laneMask);
}

void emulatedCountAccess(int bytes, bool isWrite)
{
    counters().bytesRead += isWrite ? 0 : bytes;
    (isWrite ? counters().vectorBytesWritten : counters().vectorBytes) += bytes == 16 ? 16 : 0;
}

float emulatedHalfToFloat(unsigned word)
{
    return ks::Element<ks::Fp16>::load(static_cast<ks::Fp16>(word & 0xffffU));
}

unsigned emulatedFloatToHalf(float value)
{
    return static_cast<unsigned>(ks::Element<ks::Fp16>::store(value));
}
}
// NOLINTEND(misc-use-internal-linkage)

const char *nvrtcGetErrorString(nvrtcResult)
{
    return "an error of the stand-in";
}

nvrtcResult nvrtcVersion(int *major, int *minor)
{
    *major = *minor = 0;
    return nvrtcFault(__func__);
}

// These are called only where the cache lacks a kernel, so they fail only by name: a call's number
// must not depend on what earlier tests have left.

nvrtcResult nvrtcGetNumSupportedArchs(int *numArchs)
{
    *numArchs = 1;
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetSupportedArchs(int *supportedArchs)
{
    *supportedArchs = 80;
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcCreateProgram(nvrtcProgram *prog, const char *src, const char *, int,
                               const char *const *, const char *const *)
{
    *prog = reinterpret_cast<nvrtcProgram>(new std::string(src));
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcDestroyProgram(nvrtcProgram *prog)
{
    delete &sourceOf(*prog);
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcCompileProgram(nvrtcProgram prog, int, const char *const *)
{
    ++counters().compilations;
    if (!hasFault(__func__))
        return NVRTC_SUCCESS;
    sourceOf(prog) = "the stand-in's log";
    return NVRTC_ERROR_COMPILATION;
}

nvrtcResult nvrtcGetCUBINSize(nvrtcProgram prog, std::size_t *cubinSizeRet)
{
    *cubinSizeRet = sourceOf(prog).size() + 1;
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetCUBIN(nvrtcProgram prog, char *cubin)
{
    std::memcpy(cubin, sourceOf(prog).c_str(), sourceOf(prog).size() + 1);
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetPTXSize(nvrtcProgram prog, std::size_t *ptxSizeRet)
{
    return nvrtcGetCUBINSize(prog, ptxSizeRet);
}

nvrtcResult nvrtcGetPTX(nvrtcProgram prog, char *ptx)
{
    return nvrtcGetCUBIN(prog, ptx);
}

nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram prog, std::size_t *logSizeRet)
{
    return nvrtcGetCUBINSize(prog, logSizeRet);
}

nvrtcResult nvrtcGetProgramLog(nvrtcProgram prog, char *log)
{
    return nvrtcGetCUBIN(prog, log);
}

CUresult cuModuleLoadData(CUmodule *module, const void *image)
{
    if (shouldFail(__func__))
        return CUDA_ERROR_UNKNOWN;
    *module = static_cast<CUmodule>(loadForCpu(static_cast<const char *>(image)));
    return *module ? CUDA_SUCCESS : CUDA_ERROR_INVALID_IMAGE;
}

CUresult cuModuleUnload(CUmodule hmod)
{
    drainAll();
    return dlclose(hmod) == 0 ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE;
}

CUresult cuModuleGetFunction(CUfunction *hfunc, CUmodule hmod, const char *name)
{
    *hfunc = static_cast<CUfunction>(dlsym(hmod, name));
    return *hfunc && !shouldFail(__func__) ? CUDA_SUCCESS : CUDA_ERROR_NOT_FOUND;
}

CUresult cuLaunchKernel(CUfunction f, unsigned gridDimX, unsigned, unsigned, unsigned blockDimX,
                        unsigned, unsigned, unsigned, CUstream hStream, void **kernelParams,
                        void **)
{
    using ks::generator::Tensors;
    const auto kernel = reinterpret_cast<void (*)(Tensors)>(f);
    emulateLaunch(
        {gridDimX, static_cast<int>(blockDimX)}, hStream,
        [kernel, tensors = *static_cast<Tensors *>(kernelParams[0])] { kernel(tensors); });
    return cudaGetLastError() == cudaSuccess ? CUDA_SUCCESS : CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES;
}
