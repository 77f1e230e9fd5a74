#pragma once

#include <cstdint>

namespace ks {

/// Seeded uniform values in which element `index` is known without the ones before it, so the
/// CPU can recreate any slice of a tensor that was filled on the GPU, bit for bit.
struct RandomFill {
    std::uint64_t stream = 0; ///< Tells the tensors of one workload apart.
    float low = 0;
    float high = 1;

    constexpr float at(std::int64_t index) const
    {
        // SplitMix64, started from a state that is a function of the stream and the index.
        std::uint64_t bits = (stream << 48U) + static_cast<std::uint64_t>(index) + 1;
        bits *= 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        bits ^= bits >> 31U;
        // The product of two 24-bit numbers is exact in a double, so contracting this into a
        // fused multiply-add, as nvcc does, cannot change the result.
        const double unit = static_cast<double>(bits >> 40U) * 0x1p-24;
        return static_cast<float>(low + unit * static_cast<double>(high - low));
    }
};

} // namespace ks
