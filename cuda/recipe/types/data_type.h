#pragma once

#include "cuda/recipe/types/bf16.h"
#include "cuda/recipe/types/fp16.h"
#include "cuda/recipe/types/minifloats.h"
#include "cuda/recipe/types/whole.h"

#include <optional>
#include <span>
#include <string_view>
#include <tuple>

namespace ks {

/// The table of number types: one C++ type for each, which has an Element.
using StoredTypes = std::tuple<float, Fp16, Bf16, Bool, std::int64_t, E4m3, E4m3Fnuz, E5m2, E8m0,
                               E2m1, std::uint8_t, std::int8_t, std::int32_t>;
inline constexpr std::size_t dataTypeCount = std::tuple_size_v<StoredTypes>;

/// How a tensor is stored, as a position in StoredTypes. Only types that code refers to need a
/// name. All arithmetic is in fp32, so whole numbers are exact up to 2^24.
enum class DataType : std::uint8_t {
    Fp32,
    Fp16,
    Bf16,
    Bool,
    Int64,
    E4m3,
    E4m3Fnuz,
    E5m2,
    E8m0,
    E2m1,
    Uint8,
    Int8,
    Int32
};
inline constexpr std::int64_t largestExactInteger = 1 << 24;

/// Calls `visit` with a value of the C++ type that stores `type`. Kernels may call it too.
template <std::size_t Position = 0, typename Visit>
[[gnu::always_inline]] constexpr auto withElement(DataType type, Visit visit)
{
    if constexpr (Position + 1 < dataTypeCount) {
        if (static_cast<std::size_t>(type) != Position)
            return withElement<Position + 1>(type, visit);
    }
    return visit(std::tuple_element_t<Position, StoredTypes>());
}

inline ElementFacts factsOf(DataType type)
{
    return withElement(type, []<typename T>(T) { return Element<T>::facts; });
}

inline int bitsOf(DataType type)
{
    return factsOf(type).bits;
}

/// Returns the bytes that `count` elements take, rounded up.
inline std::int64_t bytesOf(DataType type, std::int64_t count = 1)
{
    return (count * bitsOf(type) + 7) / 8;
}

template <typename T>
inline constexpr bool isFloatingElement = Element<T>::facts.kind == NumberKind::Float;

/// Returns true for fp32, fp16 and bf16.
inline bool isFloating(DataType type)
{
    return factsOf(type).kind == NumberKind::Float;
}

inline bool isMinifloat(DataType type)
{
    return factsOf(type).kind == NumberKind::Minifloat;
}

inline bool isWhole(DataType type)
{
    return factsOf(type).kind == NumberKind::Whole;
}

/// Returns true for the floating-point types narrower than fp32, which round what they store.
inline bool isNarrowFloat(DataType type)
{
    return !isWhole(type) && type != DataType::Fp32;
}

inline const char *nameOf(DataType type)
{
    return factsOf(type).name;
}

std::optional<DataType> dataTypeNamed(std::string_view name);

/// Rounds to the nearest value of a narrow float. Other types leave the value as it is.
float roundTo(DataType type, float value);
void roundTo(DataType type, std::span<float> values);
float readElement(DataType type, const void *array, std::int64_t index);
void writeElement(DataType type, void *array, std::int64_t index, float value);

} // namespace ks
