#pragma once

// Finds NVIDIA's libraries, none of which the packages depend on.

#include "cuda/wire/notice.h"

#include <string>

namespace ks {

/// One that only some reruns need.
struct OptionalLibrary {
    const char *file;
    wire::NoticeCode ifMissing;
};

extern const OptionalLibrary driverLibrary, cudnnLibrary, nvrtcLibrary, cuptiLibrary;

/// Loads it for good, from the usual folders of a CUDA installation or else from the
/// system's. Null where it is not found.
void *openNvidiaLibrary(const std::string &file);

/// The path of nvcc: under CUDA_HOME, on PATH, or beside the libraries. Empty where there is none.
std::string findNvcc();

/// The folder above the `include` and `lib` of cuDNN: that of this nvcc, or else that of the
/// library which would be loaded. Empty where it is in neither, as the system's own is.
std::string findCudnnBeside(const std::string &nvcc);

/// Loads what the CUDA module links. Throws RunnerError, naming all that is missing, unless the
/// module can at least load and tell the rest itself.
void requireNvidiaLibraries();

} // namespace ks
