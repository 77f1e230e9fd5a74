// NVRTC, and the part of the driver that loads and launches what it compiles.

#include "cuda/device/on_demand.h"

#include <cuda.h>
#include <nvrtc.h>

KS_ON_DEMAND(nvrtcLibrary, nvrtcGetErrorString, 1)
KS_ON_DEMAND(nvrtcLibrary, nvrtcVersion, 2)
KS_ON_DEMAND(nvrtcLibrary, nvrtcGetNumSupportedArchs, 1)
KS_ON_DEMAND(nvrtcLibrary, nvrtcGetSupportedArchs, 1)
KS_ON_DEMAND(nvrtcLibrary, nvrtcCreateProgram, 6)
KS_ON_DEMAND(nvrtcLibrary, nvrtcDestroyProgram, 1)
KS_ON_DEMAND(nvrtcLibrary, nvrtcCompileProgram, 3)
KS_ON_DEMAND(nvrtcLibrary, nvrtcGetProgramLogSize, 2)
KS_ON_DEMAND(nvrtcLibrary, nvrtcGetProgramLog, 2)
KS_ON_DEMAND(nvrtcLibrary, nvrtcGetCUBINSize, 2)
KS_ON_DEMAND(nvrtcLibrary, nvrtcGetCUBIN, 2)
KS_ON_DEMAND(nvrtcLibrary, nvrtcGetPTXSize, 2)
KS_ON_DEMAND(nvrtcLibrary, nvrtcGetPTX, 2)
KS_ON_DEMAND(driverLibrary, cuModuleLoadData, 2)
KS_ON_DEMAND(driverLibrary, cuModuleUnload, 1)
KS_ON_DEMAND(driverLibrary, cuModuleGetFunction, 3)
KS_ON_DEMAND(driverLibrary, cuLaunchKernel, 11)
