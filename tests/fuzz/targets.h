#pragma once

// What each fuzzer does with an input. The tests replay seeds and findings through the same code.

#include <span>
#include <string_view>

namespace ks::fuzz {

struct Target {
    const char *name;
    /// False where an invariant is broken. Refusing the input is fine; any exception is not.
    bool (*holdsFor)(std::string_view input);
};

std::span<const Target> targets();

} // namespace ks::fuzz
