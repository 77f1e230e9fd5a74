#pragma once

#include <string_view>

namespace ks {

/// Orders texts as people do: ignoring the case of ASCII letters, with `m=64` before `m=128`, and
/// with the empty text last. The same in every locale, so that scripts see one order.
int compareNaturally(std::string_view left, std::string_view right);

} // namespace ks
