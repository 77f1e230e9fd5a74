#pragma once

// Finds NVIDIA's libraries, none of which the packages depend on.

#include "cuda/wire/notice.h"

#include <string>

namespace ks {

/// A library that only some reruns need.
struct OptionalLibrary {
    const char *file;
    wire::NoticeCode ifMissing;
};

extern const OptionalLibrary driverLibrary, cudnnLibrary, nvrtcLibrary, cuptiLibrary;

/// Loads it for good, from the usual folders of a CUDA installation or else from the
/// system's. Gives null where it is not found.
void *openNvidiaLibrary(const std::string &file);

/// Loads what the CUDA module links. Throws RunnerError, naming all that is missing, unless the
/// module can at least load and tell the rest itself.
void requireNvidiaLibraries();

} // namespace ks
