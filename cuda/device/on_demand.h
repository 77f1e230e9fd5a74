#pragma once

// Some of NVIDIA's libraries are not linked, but loaded at the first call. So the module loads
// without them, and whatever does not need them still runs.

#include "cuda/backend/backend.h"
#include "cuda/backend/nvidia_libraries.h"

#include <dlfcn.h>
#include <tuple>

namespace ks::device {

template <typename Function> struct Signature;
template <typename Returned, typename... Parameters> struct Signature<Returned(Parameters...)> {
    using Result = Returned;
    template <int Index> using Parameter = std::tuple_element_t<Index, std::tuple<Parameters...>>;
};

/// Finds the library's function of this name. Throws a RunnerError where it is missing.
template <typename Function> Function *functionIn(const OptionalLibrary &library, const char *name)
{
    void *opened = openNvidiaLibrary(library.file);
    void *function = opened ? dlsym(opened, name) : nullptr;
    if (!function)
        throw RunnerError(wire::Status::Unavailable, library.ifMissing, library.file);
    return reinterpret_cast<Function *>(function);
}

} // namespace ks::device

// These apply `each` to the function `f` and to the index of each of its parameters.
#define KS_EACH_0(each, f)
#define KS_EACH_1(each, f) each(f, 0)
#define KS_EACH_2(each, f) KS_EACH_1(each, f), each(f, 1)
#define KS_EACH_3(each, f) KS_EACH_2(each, f), each(f, 2)
#define KS_EACH_5(each, f) KS_EACH_3(each, f), each(f, 3), each(f, 4)
#define KS_EACH_6(each, f) KS_EACH_5(each, f), each(f, 5)
#define KS_EACH_11(each, f)                                                                        \
    KS_EACH_6(each, f), each(f, 6), each(f, 7), each(f, 8), each(f, 9), each(f, 10)
#define KS_PARAMETER(f, index) ks::device::Signature<decltype(f)>::Parameter<index> given##index
#define KS_ARGUMENT(f, index) given##index

/// Defines a function that NVIDIA's header declares with `count` parameters, as a call into the
/// library. A wrong count does not compile.
#define KS_ON_DEMAND(library, f, count)                                                            \
    ks::device::Signature<decltype(f)>::Result f(KS_EACH_##count(KS_PARAMETER, f))                 \
    {                                                                                              \
        static auto *const real = ks::device::functionIn<decltype(f)>(ks::library, __func__);      \
        return real(KS_EACH_##count(KS_ARGUMENT, f));                                              \
    }
