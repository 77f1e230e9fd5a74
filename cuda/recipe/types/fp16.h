#pragma once

#include "cuda/recipe/types/element.h"

#include <algorithm>
#include <cmath>

namespace ks {

/// An fp16 is held as bits: not every compiler has 16-bit floats, and CUDA is optional.
enum class Fp16 : std::uint16_t {};

template <> struct Element<Fp16> {
    static constexpr ElementFacts facts = {"fp16", NumberKind::Float, 16, 1e-2, "<f2", "Fp16"};

    static float load(Fp16 stored)
    {
        const auto bits = static_cast<unsigned>(stored);
        const auto exponent = static_cast<int>(bits / 1024 % 32);
        const auto fraction = static_cast<float>(bits & 1023U);
        float size = (fraction + (exponent > 0 ? 1024.0F : 0)) * 0x1p-25F *
                     static_cast<float>(1U << static_cast<unsigned>(std::max(exponent, 1)));
        if (exponent == 31)
            size = fraction == 0 ? INFINITY : NAN;
        return bits >= 0x8000 ? -size : size;
    }

    static Fp16 store(float value)
    {
        const int sign = std::signbit(value) ? 0x8000 : 0;
        const float size = std::abs(value);
        if (!(size < 65520))
            return static_cast<Fp16>(sign + (std::isnan(value) ? 0x7e00 : 0x7c00));
        // Subnormal numbers are spaced like the smallest normal ones. A carry raises the exponent.
        const int exponent = size < 0x1p-14F ? -14 : std::ilogb(size);
        const float perStep =
            0x1p-5F * static_cast<float>(1U << static_cast<unsigned>(15 - exponent));
        const auto steps = static_cast<int>(std::nearbyint(size * perStep));
        return static_cast<Fp16>(sign + (exponent + 14) * 1024 + steps);
    }
};

} // namespace ks
