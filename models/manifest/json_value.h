#pragma once

#include <optional>
#include <simdjson.h>
#include <string_view>

namespace ks {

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

    JsonValue operator[](std::string_view key) const
    {
        simdjson::dom::element child;
        return m_exists && !m_element.at_key(key).get(child) ? JsonValue(child) : JsonValue();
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
    /// A whole number that a double holds exactly, however it is written.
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
    simdjson::dom::element m_element;
    bool m_exists = false;
};

class JsonParser {
public:
    static constexpr std::size_t maxDepth = 128;

    JsonParser();
    /// A missing value where the text is not JSON; whyNot() then tells the cause.
    JsonValue parse(std::string_view text);
    const char *whyNot() const { return simdjson::error_message(m_error); }

private:
    simdjson::dom::parser m_parser;
    simdjson::error_code m_error;
};

} // namespace ks
