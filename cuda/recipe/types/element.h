#pragma once

#include <cstdint>
#include <type_traits>

namespace ks {

enum class NumberKind : std::uint8_t {
    Float,     ///< 16 bits or more. Only these can be direct operands of arithmetic.
    Minifloat, ///< 8 bits or fewer.
    Whole
};

struct ElementFacts {
    const char *name; ///< As recipes and manifests spell it.
    NumberKind kind;
    int bits; ///< Two elements of 4 bits share a byte, with the first in its low half.
    /// The relative error that a check allows for its rounding; 0 for whole numbers. It leaves
    /// room for long sums in any order, and stays below what reading one wrong element does.
    double tolerance;
    const char *numpyCode;     ///< Null where NumPy lacks it, and a dump holds fp32 instead.
    const char *generatedName; ///< Its type in kernels/generator/prelude.cuh.
    bool showsPoison = true;   ///< No step can produce an element with all bits set.
};

/// Describes the C++ type in which one kind of number is stored. A specialisation has `facts`,
/// `load(T)`, which gives a float, and `store(float)`, which rounds to the nearest and ties to
/// even. Kernels call them too, so they must be constexpr unless access.cuh has its own.
template <typename T> struct Element;

template <> struct Element<float> {
    static constexpr ElementFacts facts = {"fp32", NumberKind::Float, 32, 2e-4, "<f4", "Fp32"};
    static constexpr float load(float stored) { return stored; }
    static constexpr float store(float value) { return value; }
};

} // namespace ks
