#pragma once

// JSON before it is parsed: where values start and end, and why one is not valid.

#include <QString>
#include <optional>
#include <string>
#include <vector>

namespace ks {

inline constexpr std::string_view jsonSpace = " \t\r\n";

/// A part of a file.
struct TextPiece {
    std::string_view text;
    qint64 line = 1; ///< Where it starts.

    /// The part from `offset` on.
    TextPiece from(std::size_t offset) const;
    /// Removes the first line and gives it, without its ending.
    TextPiece takeLine();
};

/// The length of the object or array that `text` starts with; all of it if that never closes.
std::size_t lengthOfValue(std::string_view text);

/// The top-level values of a text, with each array replaced by its elements, so that each has a
/// line of its own and one bad element does not cost the others.
std::vector<TextPiece> splitValues(TextPiece piece);

/// Mends what programs put between JSON's strings: null for Python's NaN and Infinity, and a space
/// for a browser's no-break space. Nothing where there is none of these.
std::optional<std::string> mended(std::string_view text);

struct SyntaxError {
    qint64 line = 0;
    QString cause;
};
/// Nothing where the text is valid JSON.
std::optional<SyntaxError> findSyntaxError(TextPiece piece);

} // namespace ks
