// libFuzzer's entry. The variable KERNELSCOPE_FUZZ_TARGET names the target.

#include "tests/fuzz/targets.h"

#include <QByteArray>
#include <algorithm>
#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    static const auto target = std::ranges::find_if(ks::fuzz::targets(), [](const auto &each) {
        return qgetenv("KERNELSCOPE_FUZZ_TARGET") == each.name;
    });
    if (target == ks::fuzz::targets().end())
        qFatal("KERNELSCOPE_FUZZ_TARGET names no target");
    if (!target->holdsFor({reinterpret_cast<const char *>(data), size}))
        std::abort();
    return 0;
}
