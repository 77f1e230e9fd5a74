#include "cuda/recipe/types/data_type.h"

namespace ks {

std::optional<DataType> dataTypeNamed(std::string_view name)
{
    for (std::size_t position = 0; position < dataTypeCount; ++position) {
        if (const auto type = static_cast<DataType>(position); nameOf(type) == name)
            return type;
    }
    return std::nullopt;
}

float roundTo(DataType type, float value)
{
    roundTo(type, {&value, 1});
    return value;
}

void roundTo(DataType type, std::span<float> values)
{
    if (!isNarrowFloat(type))
        return;
    withElement(type, [=]<typename T>(T) {
        for (float &value : values)
            value = Element<T>::load(Element<T>::store(value));
    });
}

float readElement(DataType type, const void *array, std::int64_t index)
{
    return withElement(type, [=]<typename T>(T) {
        if constexpr (Element<T>::facts.bits == 4) {
            const unsigned pair = static_cast<const std::uint8_t *>(array)[index / 2];
            return Element<T>::load(static_cast<T>(index % 2 == 0 ? pair % 16 : pair / 16));
        } else {
            return Element<T>::load(static_cast<const T *>(array)[index]);
        }
    });
}

void writeElement(DataType type, void *array, std::int64_t index, float value)
{
    withElement(type, [=]<typename T>(T) {
        if constexpr (Element<T>::facts.bits == 4) {
            std::uint8_t &pair = static_cast<std::uint8_t *>(array)[index / 2];
            const auto code = static_cast<unsigned>(Element<T>::store(value));
            pair = index % 2 == 0 ? pair / 16U * 16 + code : pair % 16U + code * 16;
        } else {
            static_cast<T *>(array)[index] = Element<T>::store(value);
        }
    });
}

} // namespace ks
