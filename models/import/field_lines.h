#pragma once

#include "models/import/json_text.h"
#include "models/manifest/problem.h"

#include <span>

namespace ks {

/// Gives each problem the line on which its field stands in a valid JSON text, or else that of the
/// nearest field around it.
void findFieldLines(std::span<Problem> problems, TextPiece json);

} // namespace ks
