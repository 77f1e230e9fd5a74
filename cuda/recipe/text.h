#pragma once

#include <sstream>
#include <string>

namespace ks {

/// Joins anything printable into a message. GCC 12, the oldest compiler here, lacks std::format.
template <typename... Parts> std::string concat(const Parts &...parts)
{
    std::ostringstream text;
    (text << ... << parts);
    return text.str();
}

} // namespace ks
