#pragma once

#include "models/catalog/storage/string_pool.h"

namespace ks {

/// In lower case, if it is an ASCII letter.
inline constexpr auto foldedByte = [](unsigned char c) -> int {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
};

/// Orders texts as people do: ignoring the case of ASCII letters, with `m=64` before `m=128`, and
/// with the empty text last. The same in every locale, so that scripts see one order.
int compareNaturally(std::string_view left, std::string_view right);

/// For each text of the pool, its position in that order among the `wanted` ones, counted from 1.
std::vector<std::uint32_t> positionsOfTexts(const StringPool &pool, std::vector<StringId> wanted);

/// The same for all texts of a pool that has each only once. `positions` has those of its first
/// texts.
void addPositionsOfNewTexts(const StringPool &pool, std::vector<std::uint32_t> &positions);

} // namespace ks
