#pragma once

// JSON before it is parsed: where values start and end, and why one is not valid.

#include <QString>
#include <optional>
#include <string>

namespace ks {

inline constexpr std::string_view jsonSpace = " \t\r\n";

qint64 countLineEnds(std::string_view text);

struct TextPiece {
    std::string_view text;
    qint64 line = 1; ///< The line on which the text starts.

    /// Returns the part from `offset` on.
    TextPiece from(std::size_t offset) const;
    /// Removes the first line and gives it, without its ending.
    TextPiece takeLine();
};

/// Returns the position just past the string that starts at `start`. A string cannot span lines, so
/// one with a missing quote ends with its line.
std::size_t endOfString(std::string_view text, std::size_t start);
/// Returns the length of the leading object or array, or of all the text if it never closes.
std::size_t lengthOfValue(std::string_view text);

/// Repairs a value that is cut off: trims it to its last whole object or list at most `depth`
/// levels in, and closes it there. Returns an empty string if it has none, or is not cut off.
std::string closedAt(std::string_view text, std::size_t depth);

/// Hands out the top-level values of a text, with each array replaced by its elements. A damaged
/// value ends where its next sibling's line starts, so it does not cost the others.
class ValueSplitter {
public:
    explicit ValueSplitter(TextPiece piece) : m_rest(piece) {}

    /// Moves to the next value, and gives false at the end.
    bool advance();
    /// Returns the rest of the line, which in most files is the value.
    TextPiece line() const { return TextPiece(m_rest).takeLine(); }
    void skipLine() { m_rest.takeLine(); }
    /// Returns whether line() is worth trying: the value starts its line and is not in an array.
    bool atLineStart() const
    {
        return !m_inArray && (passed().empty() || passed().ends_with('\n'));
    }
    bool inArray() const { return m_inArray; }
    /// An array that never closes ends with an empty value, which reads as a cut-off file.
    TextPiece take();

private:
    std::string_view passed() const
    {
        return m_whole.substr(0, m_whole.size() - m_rest.text.size());
    }
    std::size_t lengthOfObject() const;
    std::size_t lengthOfOther() const;

    TextPiece m_rest;
    bool m_inArray = false;
    std::string_view m_whole = m_rest.text;
};

/// Replaces Python's NaN and Infinity with null, and a no-break space or an undecodable byte with a
/// space, outside JSON's strings. Returns nullopt if there is nothing to replace.
std::optional<std::string> asStandardJson(std::string_view text);

struct SyntaxError {
    qint64 line = 0;
    QString cause;
    bool endsEarly = false;
};
/// Returns nullopt if the text is valid JSON.
std::optional<SyntaxError> findSyntaxError(TextPiece piece);

} // namespace ks
