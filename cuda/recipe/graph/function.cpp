#include "cuda/recipe/graph/function.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <stdexcept>
#include <utility>

namespace ks {
namespace {

double softplus(double x)
{
    return x > 20 ? x : std::log1p(std::exp(x));
}

[[gnu::always_inline]] inline double define(Function function, double left, double right,
                                            double third)
{
    const double x = left;
    switch (function) {
    case Function::Add: return left + right;
    case Function::Subtract: return left - right;
    case Function::Multiply: return left * right;
    case Function::Divide: return left / right;
    case Function::Power: return std::pow(left, right);
    case Function::Minimum: return std::isnan(right) ? right : std::min(left, right);
    case Function::Maximum: return std::isnan(right) ? right : std::max(left, right);
    case Function::Equal: return left == right ? 1 : 0;
    case Function::AtLeast: return left >= right ? 1 : 0;
    case Function::Keep: return right != 0 ? left : 0;
    case Function::Identity: return x;
    case Function::Square: return x * x;
    case Function::Absolute: return std::abs(x);
    case Function::SquareRoot: return std::sqrt(x);
    case Function::InverseRoot: return 1 / std::sqrt(x);
    case Function::Exp: return std::exp(x);
    case Function::Log: return std::log(x);
    case Function::TimesLog: return x == 0 ? 0 : x * std::log(x);
    case Function::Sigmoid: return 1 / (1 + std::exp(-x));
    case Function::Tanh: return std::tanh(x);
    case Function::Gelu: return x * std::erfc(-x / std::numbers::sqrt2) / 2;
    case Function::Mish: return x * std::tanh(softplus(x));
    case Function::Softplus: return softplus(x);
    case Function::Hardswish: return x * std::clamp(x + 3, 0.0, 6.0) / 6;
    case Function::Elu: return x > 0 ? x : right * std::expm1(x);
    case Function::LeakyRelu: return x > 0 ? x : right * x;
    case Function::SmoothL1:
        return std::abs(x) < right ? x * x / (2 * right) : std::abs(x) - right / 2;
    case Function::PowerOfTwo: {
        int exponent = 0;
        const double mantissa = 2 * std::frexp(std::abs(x), &exponent);
        return std::isnormal(static_cast<float>(x))
                   ? std::ldexp(mantissa >= right ? 1 : 0.5, exponent)
                   : std::abs(x);
    }
    case Function::Clamp: return std::min(std::max(x, right), third);
    }
    throw std::logic_error("unknown function");
}

/// With the function known, the compiler drops the switch, and vectorises the loop where it can.
template <Function Chosen>
void defineAll(FloatRow left, FloatRow right, double third, float *out, std::int64_t count)
{
    for (std::int64_t i = 0; i < count; ++i)
        out[i] = static_cast<float>(
            define(Chosen, left.values[i * left.stride], right.values[i * right.stride], third));
}

template <std::size_t... Numbers> constexpr auto loopsFor(std::index_sequence<Numbers...>)
{
    return std::array{defineAll<static_cast<Function>(Numbers)>...};
}

} // namespace

double evaluate(Function function, double left, double right, double third)
{
    return define(function, left, right, third);
}

void evaluateAll(Function function, FloatRow left, FloatRow right, double third, float *out,
                 std::int64_t count)
{
    static constexpr auto loops =
        loopsFor(std::make_index_sequence<static_cast<std::size_t>(Function::Clamp) + 1>());
    loops.at(static_cast<std::size_t>(function))(left, right, third, out, count);
}

} // namespace ks
