#pragma once

// These are the 8-bit and 4-bit floats. Converting to one saturates, as quantisation needs.

#include "cuda/recipe/types/element.h"

#include <bit>
#include <limits>

namespace ks {

/// A sign, an exponent and a fraction. `Largest` is the code of the largest finite value, and `Nan`
/// that of NaN, or 0 where there is none.
template <typename T, unsigned Exponent, unsigned Fraction, unsigned Bias, unsigned Largest,
          unsigned Nan>
struct MinifloatElement {
    static constexpr unsigned signBit = 1U << (Exponent + Fraction);
    /// The `fnuz` formats use the code of −0 for NaN.
    static constexpr bool hasNegativeZero = Nan != signBit;

    static constexpr float power(unsigned biased) { return std::bit_cast<float>(biased << 23U); }

    static constexpr float load(T stored)
    {
        const auto code = static_cast<unsigned>(stored);
        const unsigned size = code & (signBit - 1);
        if (size > Largest || (!hasNegativeZero && code == Nan)) {
            // Where the whole top exponent is set aside, its first code is infinity.
            constexpr bool hasInfinity = Nan != Largest + 1;
            if (!hasInfinity || size != Largest + 1)
                return std::numeric_limits<float>::quiet_NaN();
            return (code == size ? 1.0F : -1.0F) * std::numeric_limits<float>::infinity();
        }
        const unsigned exponent = size >> Fraction;
        const unsigned steps = exponent == 0 ? size : size - ((exponent - 1) << Fraction);
        const float value = static_cast<float>(steps) *
                            power((exponent == 0 ? 1 : exponent) + 127 - Bias - Fraction);
        return code == size ? value : -value;
    }

    static constexpr T store(float value)
    {
        const auto bits = std::bit_cast<std::uint32_t>(value);
        const std::uint32_t magnitude = bits & 0x7fffffffU;
        if (magnitude > 0x7f800000U)
            return static_cast<T>(Nan);
        unsigned size = Largest;
        if (std::bit_cast<float>(magnitude) < load(static_cast<T>(Largest))) {
            // Subnormal numbers are spaced like the smallest normal ones. Adding 2^23 steps leaves
            // the rounded count of steps in a float's low bits, and a carry raises the exponent.
            const unsigned exponent = magnitude >> 23U > 128 - Bias ? magnitude >> 23U : 128 - Bias;
            const float sum = std::bit_cast<float>(magnitude) + power(exponent + 23 - Fraction);
            size =
                ((exponent + Bias - 128) << Fraction) + (std::bit_cast<std::uint32_t>(sum) & 0xffU);
        }
        return static_cast<T>(bits != magnitude && (size > 0 || hasNegativeZero) ? size | signBit
                                                                                 : size);
    }
};

enum class E4m3 : std::uint8_t {};
enum class E4m3Fnuz : std::uint8_t {};
enum class E5m2 : std::uint8_t {};
enum class E8m0 : std::uint8_t {};
enum class E2m1 : std::uint8_t {};

// The tolerance of these types is one step, as a tie may round either way.

template <> struct Element<E4m3> : MinifloatElement<E4m3, 4, 3, 7, 0x7e, 0x7f> {
    static constexpr ElementFacts facts = {"fp8_e4m3", NumberKind::Minifloat,           8, 0.13,
                                           nullptr,    "Minifloat<4, 3, 7, 0x7e, 0x7f>"};
};

template <> struct Element<E4m3Fnuz> : MinifloatElement<E4m3Fnuz, 4, 3, 8, 0x7f, 0x80> {
    static constexpr ElementFacts facts = {
        "fp8_e4m3fnuz", NumberKind::Minifloat, 8, 0.13, nullptr, "Minifloat<4, 3, 8, 0x7f, 0x80>",
        false};
};

template <> struct Element<E5m2> : MinifloatElement<E5m2, 5, 2, 15, 0x7b, 0x7f> {
    static constexpr ElementFacts facts = {
        "fp8_e5m2", NumberKind::Minifloat, 8, 0.26, nullptr, "Minifloat<5, 2, 15, 0x7b, 0x7f>"};
};

template <> struct Element<E2m1> : MinifloatElement<E2m1, 2, 1, 1, 0x7, 0> {
    static constexpr ElementFacts facts = {"fp4_e2m1", NumberKind::Minifloat,        4,    0.51,
                                           nullptr,    "Minifloat<2, 1, 1, 0x7, 0>", false};
};

/// A power of two, with no sign and no zero: a float's exponent alone. A tie rounds up.
template <> struct Element<E8m0> {
    static constexpr ElementFacts facts = {"fp8_e8m0", NumberKind::Minifloat, 8, 0.51, nullptr,
                                           "E8m0"};

    static constexpr float load(E8m0 stored)
    {
        const auto code = static_cast<std::uint32_t>(stored);
        return std::bit_cast<float>(code << 23U | (code == 0 || code == 0xff ? 1U << 22U : 0));
    }

    static constexpr E8m0 store(float value)
    {
        const std::uint32_t magnitude = std::bit_cast<std::uint32_t>(value) & 0x7fffffffU;
        if (magnitude > 0x7f800000U)
            return E8m0{0xff};
        const std::uint32_t code = magnitude < 3U << 21U ? 0 : (magnitude + (1U << 22U)) >> 23U;
        return static_cast<E8m0>(code < 0xfe ? code : 0xfe);
    }
};

} // namespace ks
