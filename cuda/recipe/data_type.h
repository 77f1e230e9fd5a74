#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ks {

/// How a tensor is stored. All arithmetic is in fp32, so whole numbers are exact up to 2^24.
enum class DataType : std::uint8_t { Fp32, Fp16, Bf16, Bool, Int64 };
inline constexpr std::array dataTypeNames = {"fp32", "fp16", "bf16", "bool", "int64"};
inline constexpr std::int64_t largestExactInteger = 1 << 24;

constexpr std::int64_t bytesOf(DataType type)
{
    return std::array{4, 2, 2, 1, 8}[static_cast<std::size_t>(type)];
}

constexpr bool isFloating(DataType type)
{
    return type <= DataType::Bf16;
}

constexpr bool isHalf(DataType type)
{
    return type == DataType::Fp16 || type == DataType::Bf16;
}

inline const char *nameOf(DataType type)
{
    return dataTypeNames[static_cast<std::size_t>(type)];
}

std::optional<DataType> dataTypeNamed(std::string_view name);

/// The nearest value that the type holds, with ties to even.
float roundTo(DataType type, float value);
float readElement(DataType type, const void *array, std::int64_t index);
void writeElement(DataType type, void *array, std::int64_t index, float value);

} // namespace ks
