#pragma once

#include "models/catalog/storage/string_pool.h"

namespace ks {

/// Lowers the case of an ASCII letter, and leaves any other byte alone.
inline constexpr auto foldedByte = [](unsigned char c) -> int {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
};

/// Orders texts as people do: ignoring the case of ASCII letters, with `m=64` before `m=128`, and
/// with the empty text last. The same in every locale, so that scripts see one order.
int compareNaturally(std::string_view left, std::string_view right);

/// Returns each wanted text's position in natural order, counted from 1 and indexed by id.
std::vector<std::uint32_t> positionsOfTexts(const StringPool &pool, std::vector<StringId> wanted);

/// Extends `positions`, which covers the pool's first texts, to the natural order of all of them.
/// The pool must hold each text only once.
void addPositionsOfNewTexts(const StringPool &pool, std::vector<std::uint32_t> &positions);

} // namespace ks
