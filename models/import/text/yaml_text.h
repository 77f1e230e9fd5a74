#pragma once

// Converts YAML 1.2 to JSON, so that one set of readers serves both.

#include "models/import/text/json_text.h"

#include <functional>

namespace ks {

/// Returns whether the text has a top-level key that KernelIndex's files have.
bool looksLikeOurYaml(std::string_view start);

/// Calls `read` with each document as JSON, until it returns false. Every value keeps its line
/// number. A document that is invalid, or exceeds a limit, goes to `refuse`.
void forEachYamlDocument(TextPiece piece, const std::function<bool(TextPiece)> &read,
                         const std::function<void(const SyntaxError &)> &refuse);

} // namespace ks
