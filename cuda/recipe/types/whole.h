#pragma once

#include "cuda/recipe/types/element.h"

namespace ks {

enum class Bool : std::uint8_t {};

template <> struct Element<Bool> {
    static constexpr ElementFacts facts = {"bool", NumberKind::Whole,     8, 0,
                                           "|b1",  "Whole<unsigned char>"};
    static constexpr float load(Bool stored) { return static_cast<std::uint8_t>(stored); }
    static constexpr Bool store(float value) { return static_cast<Bool>(value != 0); }
};

/// Recipes give the integer types only whole values within their range.
template <typename T> struct WholeElement {
    static constexpr float load(T stored) { return static_cast<float>(stored); }
    static constexpr T store(float value) { return static_cast<T>(value); }
};

template <> struct Element<std::uint8_t> : WholeElement<std::uint8_t> {
    static constexpr ElementFacts facts = {"uint8", NumberKind::Whole,      8,    0,
                                           "|u1",   "Whole<unsigned char>", false};
};

template <> struct Element<std::int8_t> : WholeElement<std::int8_t> {
    static constexpr ElementFacts facts = {"int8", NumberKind::Whole,    8,    0,
                                           "|i1",  "Whole<signed char>", false};
};

template <> struct Element<std::int32_t> : WholeElement<std::int32_t> {
    static constexpr ElementFacts facts = {"int32", NumberKind::Whole, 32, 0, "<i4", "Whole<int>"};
};

template <> struct Element<std::int64_t> : WholeElement<std::int64_t> {
    static constexpr ElementFacts facts = {"int64", NumberKind::Whole, 64, 0,
                                           "<i8",   "Whole<long long>"};
};

} // namespace ks
