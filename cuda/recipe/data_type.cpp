#include "cuda/recipe/data_type.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace ks {
namespace {

// Neither C++20 nor every compiler has 16-bit floats, and CUDA's headers are optional.
constexpr std::uint16_t halfSign = 0x8000;
constexpr std::uint16_t halfInfinity = 0x7c00;

std::uint16_t toFp16(float value)
{
    const std::uint16_t sign = std::signbit(value) ? halfSign : 0;
    const float size = std::abs(value);
    if (!(size < 65520))
        return sign | halfInfinity | (std::isnan(value) ? 0x200 : 0);
    // Subnormal numbers are spaced like the smallest normal ones. A carry raises the exponent.
    const int exponent = size < 0x1p-14F ? -14 : std::ilogb(size);
    const auto steps = static_cast<int>(std::nearbyint(std::ldexp(size, 10 - exponent)));
    return sign | ((exponent + 14) * 1024 + steps);
}

float fromFp16(std::uint16_t bits)
{
    const int exponent = bits / 1024 % 32;
    const auto fraction = static_cast<float>(bits & 1023U);
    float size = std::ldexp(fraction + (exponent > 0 ? 1024.0F : 0), std::max(exponent, 1) - 25);
    if (exponent == 31)
        size = fraction == 0 ? INFINITY : NAN;
    return (bits & halfSign) != 0 ? -size : size;
}

std::uint16_t toBf16(float value)
{
    const auto bits = std::bit_cast<std::uint32_t>(value);
    return std::isnan(value) ? 0x7fc0 : (bits + 0x7fff + (bits >> 16U & 1U)) >> 16U;
}

float fromBf16(std::uint16_t bits)
{
    return std::bit_cast<float>(std::uint32_t{bits} << 16U);
}

} // namespace

std::optional<DataType> dataTypeNamed(std::string_view name)
{
    const auto index = std::ranges::find(dataTypeNames, name) - dataTypeNames.begin();
    return index < std::ssize(dataTypeNames) ? std::optional(static_cast<DataType>(index))
                                             : std::nullopt;
}

float roundTo(DataType type, float value)
{
    switch (type) {
    case DataType::Fp16: return fromFp16(toFp16(value));
    case DataType::Bf16: return fromBf16(toBf16(value));
    default: return value;
    }
}

float readElement(DataType type, const void *array, std::int64_t index)
{
    switch (type) {
    case DataType::Fp16: return fromFp16(static_cast<const std::uint16_t *>(array)[index]);
    case DataType::Bf16: return fromBf16(static_cast<const std::uint16_t *>(array)[index]);
    case DataType::Bool: return static_cast<const std::uint8_t *>(array)[index];
    case DataType::Int64:
        return static_cast<float>(static_cast<const std::int64_t *>(array)[index]);
    default: return static_cast<const float *>(array)[index];
    }
}

void writeElement(DataType type, void *array, std::int64_t index, float value)
{
    switch (type) {
    case DataType::Fp32: static_cast<float *>(array)[index] = value; break;
    case DataType::Fp16: static_cast<std::uint16_t *>(array)[index] = toFp16(value); break;
    case DataType::Bf16: static_cast<std::uint16_t *>(array)[index] = toBf16(value); break;
    case DataType::Bool: static_cast<std::uint8_t *>(array)[index] = value != 0 ? 1 : 0; break;
    case DataType::Int64: static_cast<std::int64_t *>(array)[index] = std::llround(value); break;
    }
}

} // namespace ks
