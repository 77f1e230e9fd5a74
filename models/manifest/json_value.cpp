#include "models/manifest/json_value.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

/// Later versions of simdjson have a separate error code for an integer that is too long.
template <typename Code> bool mayBeLongInteger(Code error)
{
    if constexpr (requires { Code::BIGINT_ERROR; })
        return error == Code::BIGINT_ERROR;
    else
        return error == Code::NUMBER_ERROR;
}

/// simdjson refuses a whole number of over 64 bits, which is how canonical JSON writes 1e20.
std::string withLongIntegersAsFractions(std::string_view text)
{
    constexpr std::size_t safeLength = 18;
    std::string result;
    bool inString = false;
    while (!text.empty()) {
        const std::size_t number =
            inString ? 0 : std::min(text.find_first_not_of("+-.0123456789eE"), text.size());
        const std::string_view token =
            text.substr(0, std::max<std::size_t>(number, text[0] == '\\' ? 2 : 1));
        inString ^= token == "\"";
        result += token;
        if (number > safeLength && token.find_first_of(".eE") == std::string_view::npos)
            result += ".0";
        text.remove_prefix(token.size());
    }
    return result;
}

} // namespace

JsonValue JsonValue::operator[](std::string_view key) const
{
    if (!isObject())
        return {};
    const simdjson::dom::object object = m_element.get_object().value_unsafe();
    for (auto member = object.begin(), end = object.end(); member != end; ++member) {
        if (isSameKey(member.key(), key))
            return JsonValue(member.value());
    }
    return {};
}

void JsonValue::pickInto(std::span<const std::string_view> keys, std::span<JsonValue> found) const
{
    forEachMember([&](std::string_view key, JsonValue value) {
        for (std::size_t i = 0; i < keys.size(); ++i) {
            if (isSameKey(key, keys[i]) && !found[i].exists())
                found[i] = value;
        }
    });
}

std::optional<std::int64_t> JsonValue::integer() const
{
    const std::optional<double> value = number();
    if (!value || std::abs(*value) >= 0x1p53)
        return std::nullopt;
    const auto whole = static_cast<std::int64_t>(*value);
    return static_cast<double>(whole) == *value ? std::optional(whole) : std::nullopt;
}

JsonParser::JsonParser() : m_error(m_parser.allocate(4096, maxDepth)) {}

JsonValue JsonParser::parse(std::string_view text, bool isPadded)
{
    simdjson::dom::element root;
    m_error = text.empty() ? simdjson::EMPTY
                           : m_parser.parse(text.data(), text.size(), !isPadded).get(root);
    if (mayBeLongInteger(m_error))
        m_error = m_parser.parse(withLongIntegersAsFractions(text)).get(root);
    return m_error ? JsonValue() : JsonValue(root);
}

} // namespace ks
