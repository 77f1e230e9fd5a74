#pragma once

// Single values as manifests spell them.

#include "models/manifest/json_value.h"

#include <string>

namespace ks {

/// As ECMAScript prints a number, which RFC 8785 asks for.
void appendCanonicalNumber(std::string &out, double value);
void appendCanonicalText(std::string &out, std::string_view text);
/// Whether that would only put it in quotes.
bool needsNoEscape(std::string_view text);
/// Orders UTF-8 texts by their UTF-16 code units, as RFC 8785 orders keys.
bool sortsBeforeInUtf16(std::string_view left, std::string_view right);

/// Whole nanoseconds, from a number or from text such as "8.12 us". Nothing if it is not whole.
std::optional<std::int64_t> durationNs(JsonValue value);
/// Milliseconds since 1970 for an ISO 8601 time with a zone.
std::optional<std::int64_t> timestampMs(std::string_view text);

} // namespace ks
