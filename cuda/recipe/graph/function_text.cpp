#include "cuda/recipe/graph/function_text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace ks {

const char *patternFor(Function function)
{
    using enum Function;
    switch (function) {
    case Add: return "%1 + %2";
    case Subtract: return "%1 - %2";
    case Multiply: return "%1 * %2";
    case Divide: return "%1 / %2";
    case Power: return "powf(%1, %2)";
    case Minimum: return "-larger(-%1, -%2)";
    case Maximum: return "larger(%1, %2)";
    case Equal: return "%1 == %2 ? 1.0F : 0.0F";
    case AtLeast: return "%1 >= %2 ? 1.0F : 0.0F";
    case Keep: return "%2 != 0 ? %1 : 0";
    case Identity: return "%1";
    case Square: return "%1 * %1";
    case Absolute: return "fabsf(%1)";
    case SquareRoot: return "sqrtf(%1)";
    case InverseRoot: return "rsqrtf(%1)";
    case Exp: return "expf(%1)";
    case Log: return "logf(%1)";
    case TimesLog: return "%1 == 0 ? 0 : %1 * logf(%1)";
    case Sigmoid: return "1 / (1 + expf(-%1))";
    case Tanh: return "tanhf(%1)";
    case Gelu: return "0.5F * %1 * (1 + erff(%1 * 0.70710678F))";
    case Mish: return "mish(%1)";
    case Softplus: return "%1 > 20 ? %1 : log1pf(expf(%1))";
    case Hardswish: return "%1 * clamped(%1 + 3, 0, 6) * (1.0F / 6)";
    case Elu: return "%1 > 0 ? %1 : %2 * expm1f(%1)";
    case LeakyRelu: return "%1 > 0 ? %1 : %2 * %1";
    case SmoothL1: return "fabsf(%1) < %2 ? %1 * %1 * (0.5F / %2) : fabsf(%1) - 0.5F * %2";
    case PowerOfTwo: return "powerOfTwo(%1, %2)";
    case Clamp: return "clamped(%1, %2, %3)";
    }
    return "";
}

std::string literal(float value)
{
    if (std::isnan(value))
        return "fromBits(0x7fc00000U)";
    if (std::isinf(value))
        return value > 0 ? "infinity()" : "(-infinity())";
    std::array<char, 32> digits{};
    std::string text(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
    text += text.find_first_of(".e") == std::string::npos ? ".0F" : "F";
    return std::signbit(value) ? '(' + text + ')' : text;
}

} // namespace ks
