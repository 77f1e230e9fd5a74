#pragma once

#include "models/base/diagnostic.h"
#include "models/import/text/json_text.h"

#include <span>

namespace ks {

/// Gives each diagnostic the line on which its field stands in a valid JSON text, or else that of
/// the nearest field around it.
void findFieldLines(std::span<Diagnostic> diagnostics, TextPiece json);

} // namespace ks
