// NVRTC, and the part of the driver that loads and launches what it compiles.

#include "cuda/device/on_demand.h"

#include <cuda.h>
#include <nvrtc.h>

using ks::driverLibrary;
using ks::nvrtcLibrary;
using ks::device::passOn;

const char *nvrtcGetErrorString(nvrtcResult result)
{
    return passOn<nvrtcGetErrorString>(nvrtcLibrary, __func__, result);
}

nvrtcResult nvrtcVersion(int *major, int *minor)
{
    return passOn<nvrtcVersion>(nvrtcLibrary, __func__, major, minor);
}

nvrtcResult nvrtcGetNumSupportedArchs(int *numArchs)
{
    return passOn<nvrtcGetNumSupportedArchs>(nvrtcLibrary, __func__, numArchs);
}

nvrtcResult nvrtcGetSupportedArchs(int *supportedArchs)
{
    return passOn<nvrtcGetSupportedArchs>(nvrtcLibrary, __func__, supportedArchs);
}

nvrtcResult nvrtcCreateProgram(nvrtcProgram *prog, const char *src, const char *name,
                               int numHeaders, const char *const *headers,
                               const char *const *includeNames)
{
    return passOn<nvrtcCreateProgram>(nvrtcLibrary, __func__, prog, src, name, numHeaders, headers,
                                      includeNames);
}

nvrtcResult nvrtcDestroyProgram(nvrtcProgram *prog)
{
    return passOn<nvrtcDestroyProgram>(nvrtcLibrary, __func__, prog);
}

nvrtcResult nvrtcCompileProgram(nvrtcProgram prog, int numOptions, const char *const *options)
{
    return passOn<nvrtcCompileProgram>(nvrtcLibrary, __func__, prog, numOptions, options);
}

nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram prog, size_t *logSizeRet)
{
    return passOn<nvrtcGetProgramLogSize>(nvrtcLibrary, __func__, prog, logSizeRet);
}

nvrtcResult nvrtcGetProgramLog(nvrtcProgram prog, char *log)
{
    return passOn<nvrtcGetProgramLog>(nvrtcLibrary, __func__, prog, log);
}

nvrtcResult nvrtcGetCUBINSize(nvrtcProgram prog, size_t *cubinSizeRet)
{
    return passOn<nvrtcGetCUBINSize>(nvrtcLibrary, __func__, prog, cubinSizeRet);
}

nvrtcResult nvrtcGetCUBIN(nvrtcProgram prog, char *cubin)
{
    return passOn<nvrtcGetCUBIN>(nvrtcLibrary, __func__, prog, cubin);
}

nvrtcResult nvrtcGetPTXSize(nvrtcProgram prog, size_t *ptxSizeRet)
{
    return passOn<nvrtcGetPTXSize>(nvrtcLibrary, __func__, prog, ptxSizeRet);
}

nvrtcResult nvrtcGetPTX(nvrtcProgram prog, char *ptx)
{
    return passOn<nvrtcGetPTX>(nvrtcLibrary, __func__, prog, ptx);
}

CUresult cuModuleLoadData(CUmodule *module, const void *image)
{
    return passOn<cuModuleLoadData>(driverLibrary, __func__, module, image);
}

CUresult cuModuleUnload(CUmodule hmod)
{
    return passOn<cuModuleUnload>(driverLibrary, __func__, hmod);
}

CUresult cuModuleGetFunction(CUfunction *hfunc, CUmodule hmod, const char *name)
{
    return passOn<cuModuleGetFunction>(driverLibrary, __func__, hfunc, hmod, name);
}

CUresult cuLaunchKernel(CUfunction f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ,
                        unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ,
                        unsigned sharedMemBytes, CUstream hStream, void **kernelParams,
                        void **extra)
{
    return passOn<cuLaunchKernel>(driverLibrary, __func__, f, gridDimX, gridDimY, gridDimZ,
                                  blockDimX, blockDimY, blockDimZ, sharedMemBytes, hStream,
                                  kernelParams, extra);
}
