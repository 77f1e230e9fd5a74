#pragma once

// Writes and reads structs as JSON. A struct lists its keys once, in a function of its namespace,
// `fields(Struct &, field)`, that calls `field(key, member)` for each. An enumeration needs
// wordsFor().

#include "cuda/recipe/text.h"
#include "cuda/wire/wire.h"

#include <chrono>
#include <nlohmann/json.hpp>
#include <utility>

namespace ks::wire {

template <typename T>
concept HasFields = requires(T &value) { fields(value, [](const char *, auto &) {}); };
template <typename T>
concept ListOfStructs =
    std::same_as<T, std::vector<typename T::value_type>> && HasFields<typename T::value_type>;
template <typename T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
/// This matches QString, which the runner does not know.
template <typename T>
concept ForeignString = requires { T::fromStdString(std::string()); };

template <typename T>
concept ListOfForeignStrings = requires(T list) { list.join(typename T::value_type()); };

template <typename T> nlohmann::json writeJson(const T &value)
{
    if constexpr (HasFields<T>) {
        nlohmann::json object = nlohmann::json::object();
        T copy = value;
        fields(copy, [&](const char *key, auto &member) { object[key] = writeJson(member); });
        return object;
    } else if constexpr (std::is_enum_v<T>) {
        return toWord(value);
    } else if constexpr (Optional<T>) {
        return value ? writeJson(*value) : nlohmann::json();
    } else if constexpr (ListOfStructs<T> || ListOfForeignStrings<T>) {
        nlohmann::json list = nlohmann::json::array();
        for (const auto &item : value)
            list.push_back(writeJson(item));
        return list;
    } else if constexpr (ForeignString<T>) {
        return value.toStdString();
    } else if constexpr (std::same_as<T, std::chrono::seconds>) {
        return value.count();
    } else {
        return value;
    }
}

/// nlohmann would cast any number to the integer, or to the container's integers.
template <typename T> void requireFitting(const nlohmann::json &from)
{
    if constexpr (requires { typename T::mapped_type; }) {
        for (const nlohmann::json &item : from)
            requireFitting<typename T::mapped_type>(item);
    } else if constexpr (requires(T list) { list.emplace_back(); }) {
        for (const nlohmann::json &item : from)
            requireFitting<typename T::value_type>(item);
    } else if constexpr (std::is_integral_v<T> && !std::same_as<T, bool>) {
        const bool fits =
            from.is_number_unsigned()
                ? std::in_range<T>(from.get<std::uint64_t>())
                : from.is_number_integer() && std::in_range<T>(from.get<std::int64_t>());
        if (!fits)
            throw Error(concat("expected a whole number in range, found ", from.dump()));
    }
}

/// A missing key keeps its default and an unknown one is passed over, so fields can be added.
/// Throws Error.
template <typename T> void readJson(const nlohmann::json &from, T &value)
{
    if constexpr (HasFields<T>) {
        if (!from.is_object())
            throw Error("expected an object");
        fields(value, [&](const char *key, auto &member) {
            try {
                if (from.contains(key))
                    readJson(from[key], member);
            } catch (const std::exception &error) {
                throw Error(concat("'", key, "': ", error.what()));
            }
        });
    } else if constexpr (std::is_enum_v<T>) {
        const std::optional<T> parsed = fromWord<T>(from.get<std::string>());
        if (!parsed)
            throw Error(concat("unknown value ", from.dump()));
        value = *parsed;
    } else if constexpr (Optional<T>) {
        value.reset();
        if (!from.is_null())
            readJson(from, value.emplace());
    } else if constexpr (ListOfStructs<T> || ListOfForeignStrings<T>) {
        for (const nlohmann::json &item : from)
            readJson(item, value.emplace_back());
    } else if constexpr (ForeignString<T>) {
        value = T::fromStdString(from.get<std::string>());
    } else if constexpr (std::same_as<T, std::chrono::seconds>) {
        requireFitting<int>(from);
        value = T(from.get<int>());
    } else {
        requireFitting<T>(from);
        from.get_to(value);
    }
}

} // namespace ks::wire
