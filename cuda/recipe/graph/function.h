#pragma once

#include <cstdint>
#include <limits>

namespace ks {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// What is done to each element. Comparisons give 0 or 1.
enum class Function : std::uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Minimum,
    Maximum,
    Equal,
    AtLeast,
    Keep, ///< The left side where the right is not 0, and else 0.

    // These take one value, and up to two constants.
    Identity,
    Square,
    Absolute,
    SquareRoot,
    InverseRoot,
    Exp,
    Log,
    TimesLog, ///< x·log(x), and 0 at 0.
    Sigmoid,
    Tanh,
    Gelu,
    Mish,
    Softplus,
    Hardswish,
    Elu,        ///< With its alpha.
    LeakyRelu,  ///< With its slope.
    SmoothL1,   ///< With its beta.
    PowerOfTwo, ///< The next one below, or above from the mantissa that its constant gives.
    Clamp       ///< With both bounds.
};

constexpr bool takesTwo(Function function)
{
    return function < Function::Identity;
}

/// The textbook definition, in double precision. For a function of one value, `right` and `third`
/// are its constants.
double evaluate(Function function, double left, double right, double third = 0);

/// Values in a row. With a stride of 0 they are all the same one.
struct FloatRow {
    const float *values;
    std::int64_t stride;
};
/// evaluate() for `count` pairs, with each result rounded to fp32.
void evaluateAll(Function function, FloatRow left, FloatRow right, double third, float *out,
                 std::int64_t count);

} // namespace ks
