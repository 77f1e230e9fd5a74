#include "models/manifest/json_value.h"

#include <cmath>

namespace ks {

std::optional<std::int64_t> JsonValue::integer() const
{
    const std::optional<double> value = number();
    if (!value || *value != std::floor(*value) || std::abs(*value) >= 0x1p53)
        return std::nullopt;
    return static_cast<std::int64_t>(*value);
}

JsonParser::JsonParser() : m_error(m_parser.allocate(4096, maxDepth)) {}

JsonValue JsonParser::parse(std::string_view text)
{
    simdjson::dom::element root;
    m_error = text.empty() ? simdjson::EMPTY : m_parser.parse(text.data(), text.size()).get(root);
    return m_error ? JsonValue() : JsonValue(root);
}

} // namespace ks
