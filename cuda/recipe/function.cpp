#include "cuda/recipe/function.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

namespace ks {
namespace {

double softplus(double x)
{
    return x > 20 ? x : std::log1p(std::exp(x));
}

} // namespace

double evaluate(Function function, double left, double right, double third)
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
    case Function::Clamp: return std::min(std::max(x, right), third);
    }
    throw std::logic_error("unknown function");
}

} // namespace ks
