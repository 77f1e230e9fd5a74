#pragma once

// Reads and writes single values as manifests spell them.

#include "models/manifest/json_value.h"

#include <string>

namespace ks {

/// Prints a number as ECMAScript does, which RFC 8785 requires.
void appendCanonicalNumber(std::string &out, double value);
void appendCanonicalText(std::string &out, std::string_view text);
/// Returns whether appendCanonicalText() would only put the text in quotes.
bool needsNoEscape(std::string_view text);
/// Orders UTF-8 texts by their UTF-16 code units, as RFC 8785 orders keys.
bool sortsBeforeInUtf16(std::string_view left, std::string_view right);

/// Reads a number or text such as "8.12 us". Returns nullopt unless it is whole nanoseconds.
std::optional<std::int64_t> durationNs(JsonValue value);
/// Converts an ISO 8601 time with a zone to milliseconds since 1970.
std::optional<std::int64_t> timestampMs(std::string_view text);

} // namespace ks
