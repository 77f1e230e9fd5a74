#pragma once

#include <cstdint>

namespace ks {

/// 24 seeded bits that are known for any `index` without the ones before it, so the CPU can
/// recreate any slice of a tensor that was filled on the GPU. `stream` tells tensors apart.
constexpr std::uint32_t randomBits(std::uint64_t stream, std::int64_t index)
{
    // SplitMix64, started from a state that is a function of the stream and the index.
    std::uint64_t bits = (stream << 48U) + static_cast<std::uint64_t>(index) + 1;
    bits *= 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return static_cast<std::uint32_t>(bits >> 40U);
}

/// The values of an input, the same on the CPU and the GPU bit for bit.
struct RandomFill {
    enum class Pattern : std::uint8_t {
        Uniform,
        Offsets,  ///< The starts of `step` nearly equal parts of `total`, the longer parts first.
        Scattered ///< Numbers below `total` that are `step` apart, and repeat only once all are
                  ///< used.
    };

    std::uint64_t stream = 0;
    float low = 0;
    float high = 1;
    /// If this is not 0, only this many evenly spaced values occur, from `low` to below `high`.
    std::uint32_t levels = 0;
    /// If this is not 0, the values repeat after this many elements.
    std::int64_t period = 0;

    /// This many elements out of 2^24 hold one and the same value.
    std::uint32_t contended = 0;
    Pattern pattern = Pattern::Uniform;
    std::int64_t total = 0, step = 0;

    bool operator==(const RandomFill &) const = default;

    constexpr float at(std::int64_t index) const
    {
        if (pattern == Pattern::Offsets) {
            const std::int64_t shortest = total / step;
            return static_cast<float>(index * shortest +
                                      (index < total % step ? index : total % step));
        }
        if (pattern == Pattern::Scattered)
            return static_cast<float>((index % total + 1) * step % total);
        index = period > 0 && index >= period ? index % period : index;
        const bool isContended = contended > 0 && randomBits(stream + 0x4000, index) < contended;
        const std::uint64_t bits = randomBits(stream, isContended ? 0 : index);
        // The product of two 24-bit numbers is exact in a double, so contracting this into a
        // fused multiply-add, as nvcc does, cannot change the result.
        const double step = levels > 0 ? (high - low) / static_cast<float>(levels)
                                       : static_cast<double>(high - low) * 0x1p-24;
        return static_cast<float>(
            low + static_cast<double>(levels > 0 ? bits * levels >> 24U : bits) * step);
    }
};

} // namespace ks
