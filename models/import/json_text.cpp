#include "models/import/json_text.h"

#include "models/text.h"

#include <QRegularExpression>
#include <algorithm>
#include <nlohmann/json.hpp>

namespace ks {
namespace {

/// The position just past the string that starts at `start`. A string cannot span lines, so one
/// with a missing quote ends with its line.
std::size_t endOfString(std::string_view text, std::size_t start)
{
    for (std::size_t i = start + 1; i < text.size(); ++i) {
        if (text[i] == '"' || text[i] == '\n')
            return i + 1;
        i += text[i] == '\\' ? 1 : 0;
    }
    return text.size();
}

/// Parses without building anything, to learn the place and the cause of an error.
class ErrorFinder : public nlohmann::json::json_sax_t {
public:
    std::size_t position = 0;
    QString cause;

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t &) override { return true; }
    bool string(string_t &) override { return true; }
    bool binary(binary_t &) override { return true; }
    bool start_object(std::size_t) override { return true; }
    bool key(string_t &) override { return true; }
    bool end_object() override { return true; }
    bool start_array(std::size_t) override { return true; }
    bool end_array() override { return true; }

    bool parse_error(std::size_t at, const std::string &,
                     const nlohmann::json::exception &error) override
    {
        static const QRegularExpression clutter(
            R"(^\[.*?\] (parse error.*? - )?|; last read: '.*')");
        position = at;
        cause = QString(error.what()).remove(clutter).left(200);
        return false;
    }
};

} // namespace

TextPiece TextPiece::from(std::size_t offset) const
{
    offset = std::min(offset, text.size());
    return {text.substr(offset), line + std::ranges::count(text.substr(0, offset), '\n')};
}

TextPiece TextPiece::takeLine()
{
    TextPiece first{text.substr(0, text.find('\n')), line++};
    text.remove_prefix(std::min(first.text.size() + 1, text.size()));
    if (first.text.ends_with('\r'))
        first.text.remove_suffix(1);
    return first;
}

std::size_t lengthOfValue(std::string_view text)
{
    std::int64_t depth = 0;
    for (std::size_t i = 0; i < text.size();) {
        const char c = text[i];
        i = c == '"' ? endOfString(text, i) : i + 1;
        if (c == '{' || c == '[')
            ++depth;
        else if ((c == '}' || c == ']') && --depth <= 0)
            return i;
    }
    return text.size();
}

std::vector<TextPiece> splitValues(TextPiece piece)
{
    std::vector<TextPiece> values;
    bool inArray = false;
    while (true) {
        piece = piece.from(piece.text.find_first_not_of(inArray ? " \t\r\n," : jsonSpace));
        if (piece.text.empty())
            break;
        const char first = piece.text.front();
        std::size_t length = 1;
        if (first == (inArray ? ']' : '[')) {
            inArray = !inArray;
        } else {
            // Anything but an object is a mistake here. It ends where an object may start.
            length = first == '{' || first == '['
                         ? lengthOfValue(piece.text)
                         : std::min(piece.text.find_first_of(inArray ? "{]" : "{", 1),
                                    piece.text.size());
            values.push_back({piece.text.substr(0, length), piece.line});
            if (length == piece.text.size())
                return values;
        }
        piece = piece.from(length);
    }
    // An empty value reads as a file that is cut off, which an array that never closes is.
    if (inArray)
        values.push_back(piece);
    return values;
}

std::optional<std::string> mended(std::string_view text)
{
    std::string result;
    bool changed = false;
    while (!text.empty()) {
        std::size_t length = text.front() == '"' ? endOfString(text, 0) : 1;
        std::string_view kept = text.substr(0, length);
        for (const std::string_view word : {"NaN", "Infinity", "-Infinity", "\u00a0"}) {
            if (text.starts_with(word)) {
                length = word.size();
                kept = word == "\u00a0" ? " " : "null";
                changed = true;
            }
        }
        result += kept;
        text.remove_prefix(length);
    }
    return changed ? std::optional(result) : std::nullopt;
}

std::optional<SyntaxError> findSyntaxError(TextPiece piece)
{
    ErrorFinder finder;
    if (nlohmann::json::sax_parse(piece.text, &finder))
        return std::nullopt;
    const std::size_t at = std::max<std::size_t>(finder.position, 1) - 1;
    const qint64 line = piece.from(at).line;
    if (at >= piece.text.size())
        return SyntaxError{line, Text::tr("the JSON ends early; it may be cut off")};
    const std::size_t lineStart = piece.text.substr(0, at).rfind('\n') + 1;
    return SyntaxError{
        line,
        Text::tr("not valid JSON at column %1: %2").arg(at - lineStart + 1).arg(finder.cause)};
}

} // namespace ks
