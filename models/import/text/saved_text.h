#pragma once

// These undo what editors, Git and chat programs do to a text. Every line keeps its number.

#include "models/import/text/json_text.h"

#include <vector>

namespace ks {

/// Puts U+FFFD in the place of each byte that is not UTF-8. Gives their lines, counted from 0.
std::vector<qint64> replaceUndecodable(std::string &text);

/// Fills Git's conflict markers with spaces, so that both sides remain. Gives their lines, counted
/// from 0. A row of `=` alone may underline a heading, so it counts only after a marker that opens
/// a conflict, or where the text `mayStartInConflict`.
std::vector<qint64> blankConflictMarkers(std::string &text, bool mayStartInConflict);

/// Returns the contents of Markdown's code fences. A fence that never closes runs to the end.
std::vector<TextPiece> fencedBlocks(TextPiece piece);

} // namespace ks
