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
    Keep, ///< The left value if the right is not 0, and otherwise 0.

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
    Elu,        ///< Its constant is alpha.
    LeakyRelu,  ///< Its constant is the slope.
    SmoothL1,   ///< Its constant is beta.
    PowerOfTwo, ///< Rounds |x| down to a power of two, or up if its mantissa reaches the constant.
    Clamp       ///< Its constants are the two bounds.
};

constexpr bool takesTwo(Function function)
{
    return function < Function::Identity;
}

/// Evaluates the textbook definition in double precision. For a function of one value, `right` and
/// `third` are its constants.
double evaluate(Function function, double left, double right, double third = 0);

/// Values in a row. With a stride of 0 they are all the same one.
struct FloatRow {
    const float *values;
    std::int64_t stride;
};
/// Applies evaluate() to `count` pairs, and rounds each result to fp32.
void evaluateAll(Function function, FloatRow left, FloatRow right, double third, float *out,
                 std::int64_t count);

} // namespace ks
