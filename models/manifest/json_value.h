#pragma once

#include <array>
#include <optional>
#include <simdjson.h>
#include <span>
#include <string_view>

namespace ks {

/// Compares as `==` does, but tells most keys apart without calling memcmp.
inline bool isSameKey(std::string_view a, std::string_view b)
{
    return a.size() == b.size() &&
           (a.empty() || (a.front() == b.front() && a.back() == b.back() && a == b));
}

/// A value in a parsed document, or a missing one. Looking into something that is missing or of
/// another type gives a missing value, so paths need no checks on the way. It is valid until its
/// parser reads again.
class JsonValue {
public:
    JsonValue() = default;
    explicit JsonValue(simdjson::dom::element element) : m_element(element), m_exists(true) {}

    bool exists() const { return m_exists; }
    bool isNull() const { return m_exists && m_element.is_null(); }
    bool isObject() const { return m_exists && m_element.is_object(); }
    bool isArray() const { return m_exists && m_element.is_array(); }
    bool isText() const { return m_exists && m_element.is_string(); }
    bool isBool() const { return m_exists && m_element.is_bool(); }

    JsonValue operator[](std::string_view key) const;
    /// Looks up several members in one pass over the object.
    template <std::size_t Count>
    std::array<JsonValue, Count> pick(const std::string_view (&keys)[Count]) const
    {
        std::array<JsonValue, Count> found;
        pickInto(keys, found);
        return found;
    }
    JsonValue at(std::size_t index) const
    {
        simdjson::dom::element child;
        return m_exists && !m_element.at(index).get(child) ? JsonValue(child) : JsonValue();
    }

    std::string_view text(std::string_view fallback = {}) const
    {
        return isText() ? m_element.get_string().value_unsafe() : fallback;
    }
    std::string string(std::string_view fallback = {}) const { return std::string(text(fallback)); }
    std::optional<double> number() const
    {
        double value = 0;
        return m_exists && !m_element.get(value) ? std::optional(value) : std::nullopt;
    }
    /// Returns the number if it is whole and below 2^53, however it is written.
    std::optional<std::int64_t> integer() const;
    bool isTrue() const { return isBool() && m_element.get_bool().value_unsafe(); }

    /// Calls `visit(key, value)` for an object's members, in the file's order.
    template <typename Visit> void forEachMember(Visit visit) const
    {
        if (!isObject())
            return;
        const simdjson::dom::object object = m_element.get_object().value_unsafe();
        for (const simdjson::dom::key_value_pair member : object)
            visit(member.key, JsonValue(member.value));
    }
    template <typename Visit> void forEachItem(Visit visit) const
    {
        if (!isArray())
            return;
        const simdjson::dom::array array = m_element.get_array().value_unsafe();
        for (const simdjson::dom::element item : array)
            visit(JsonValue(item));
    }

private:
    void pickInto(std::span<const std::string_view> keys, std::span<JsonValue> found) const;

    simdjson::dom::element m_element;
    bool m_exists = false;
};

class JsonParser {
public:
    static constexpr std::size_t maxDepth = 128;
    static constexpr std::size_t padding = simdjson::SIMDJSON_PADDING;

    JsonParser();
    /// Returns a missing value if the text is not JSON; whyNot() then gives the cause. Set
    /// `isPadded` to avoid a copy when `padding` more bytes may be read after the text.
    JsonValue parse(std::string_view text, bool isPadded = false);
    const char *whyNot() const { return simdjson::error_message(m_error); }

private:
    simdjson::dom::parser m_parser;
    simdjson::error_code m_error;
};

} // namespace ks
