#pragma once

#include <cstdlib>
#include <cxxabi.h>
#include <memory>
#include <string>

namespace ks::system {

/// Gives the name as C++ spells it. Any other symbol stays as it is.
inline std::string demangled(const std::string &symbol)
{
    const std::unique_ptr<char, decltype(&std::free)> text(
        symbol.starts_with("_Z") ? abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr)
                                 : nullptr,
        std::free);
    return text ? text.get() : symbol;
}

} // namespace ks::system
