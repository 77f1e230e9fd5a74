#include "models/import/text/json_text.h"

#include "models/base/text.h"
#include "models/manifest/json_value.h"

#include <QRegularExpression>
#include <algorithm>
#include <nlohmann/json.hpp>

namespace ks {
namespace {

/// Parses without building anything, to learn the place and the cause of an error.
class ErrorFinder : public nlohmann::json::json_sax_t {
public:
    std::size_t position = 0;
    QString cause;
    std::size_t depth = 0;

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t &) override { return true; }
    bool string(string_t &) override { return true; }
    bool binary(binary_t &) override { return true; }
    bool start_object(std::size_t) override { return ++depth < JsonParser::maxDepth; }
    bool key(string_t &) override { return true; }
    bool end_object() override { return depth-- > 0; }
    bool start_array(std::size_t size) override { return start_object(size); }
    bool end_array() override { return end_object(); }

    bool parse_error(std::size_t at, const std::string &,
                     const nlohmann::json::exception &error) override
    {
        static const QRegularExpression clutter(
            R"(^\[.*?\] (parse error.*? - )?|; last read: '.*')");
        position = at;
        // The message quotes all of the last token, which may be most of the file.
        cause = toQString(std::string_view(error.what()).substr(0, 1000)).remove(clutter).left(200);
        return false;
    }
};

} // namespace

qint64 countLineEnds(std::string_view text)
{
    qint64 count = 0;
    for (std::size_t at = text.find('\n'); at != std::string_view::npos;
         at = text.find('\n', at + 1))
        ++count;
    return count;
}

TextPiece TextPiece::from(std::size_t offset) const
{
    offset = std::min(offset, text.size());
    return {text.substr(offset), line + countLineEnds(text.substr(0, offset))};
}

TextPiece TextPiece::takeLine()
{
    TextPiece first{text.substr(0, text.find('\n')), line++};
    text.remove_prefix(std::min(first.text.size() + 1, text.size()));
    if (first.text.ends_with('\r'))
        first.text.remove_suffix(1);
    return first;
}

std::size_t endOfString(std::string_view text, std::size_t start)
{
    for (std::size_t i = start + 1; i < text.size(); ++i) {
        if (text[i] == '"' || text[i] == '\n')
            return i + 1;
        i += text[i] == '\\' ? 1 : 0;
    }
    return text.size();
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

std::string closedAt(std::string_view text, std::size_t depth)
{
    std::string closers;
    std::string closersAtEnd;
    std::size_t end = 0;
    for (std::size_t i = 0; i < text.size();) {
        const char c = text[i];
        i = c == '"' ? endOfString(text, i) : i + 1;
        if (c == '{' || c == '[') {
            closers += c == '{' ? '}' : ']';
        } else if (c == '}' || c == ']') {
            if (closers.size() <= 1)
                return {};
            closers.pop_back();
            if (closers.size() <= depth) {
                end = i;
                closersAtEnd.assign(closers.rbegin(), closers.rend());
            }
        }
    }
    return std::string(text.substr(0, end)) + closersAtEnd;
}

bool ValueSplitter::advance()
{
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    while (true) {
        m_rest = m_rest.from(m_rest.text.find_first_not_of(m_inArray ? " \t\r\n," : jsonSpace));
        const std::string_view text = m_rest.text;
        if (text.empty())
            return m_inArray;
        // Only a list of objects is opened: "[INFO]" is no list at all.
        const std::size_t inner = text.find_first_not_of(jsonSpace, 1);
        const bool opens = text[0] == '[' && inner != std::string_view::npos &&
                           (text[inner] == '{' || text[inner] == ']');
        if (text.starts_with(byteOrderMark)) {
            m_rest = m_rest.from(byteOrderMark.size());
        } else if (m_inArray ? text[0] == ']' : opens) {
            m_inArray = !m_inArray;
            m_rest = m_rest.from(1);
        } else {
            return true;
        }
    }
}

TextPiece ValueSplitter::take()
{
    const std::size_t length = m_rest.text.starts_with('{') ? lengthOfObject() : lengthOfOther();
    TextPiece value{m_rest.text.substr(0, length), m_rest.line};
    // A value that runs to the end already reports the cut, so the open array need not.
    m_inArray &= length < m_rest.text.size();
    m_rest = m_rest.from(length);
    value.text = value.text.substr(0, value.text.find_last_not_of(" \t\r\n,") + 1);
    return value;
}

std::size_t ValueSplitter::lengthOfObject() const
{
    const std::string_view text = m_rest.text;
    const std::string_view before = passed();
    const std::size_t indentStart = before.find_last_not_of(" \t[") + 1;
    if (indentStart > 0 && before[indentStart - 1] != '\n')
        return lengthOfValue(text);

    std::string siblingStart = '\n' + std::string(before.substr(indentStart)) + '{';
    std::erase(siblingStart, '[');
    const std::size_t sibling = text.find(siblingStart);
    const std::size_t length = lengthOfValue(text.substr(0, sibling));
    if (length < sibling)
        return length;
    // Without indentation, that line may also start an object inside this one.
    ErrorFinder finder;
    const bool valid =
        nlohmann::json::sax_parse(text, &finder, nlohmann::json::input_format_t::json, false);
    return valid ? lengthOfValue(text) : sibling;
}

std::size_t ValueSplitter::lengthOfOther() const
{
    const std::string_view text = m_rest.text;
    if (m_inArray)
        return text.starts_with('[') ? lengthOfValue(text)
                                     : std::min(text.find_first_of("{]"), text.size());
    std::size_t end = text.find('\n');
    while (end < text.size() - 1 && text[end + 1] != '{' && text[end + 1] != '[')
        end = text.find('\n', end + 1);
    return std::min(end, text.size());
}

std::optional<std::string> asStandardJson(std::string_view text)
{
    std::string result;
    bool changed = false;
    while (!text.empty()) {
        std::size_t length = text.front() == '"' ? endOfString(text, 0) : 1;
        std::string_view kept = text.substr(0, length);
        const char first = text.front();
        if (first == 'N' || first == 'I' || first == '-' || first == '\xc2' || first == '\xef') {
            for (const std::string_view word :
                 {"NaN", "-NaN", "Infinity", "-Infinity", "\u00a0", "\ufffd"}) {
                if (text.starts_with(word)) {
                    length = word.size();
                    kept = word.ends_with('N') || word.ends_with('y') ? "null" : " ";
                    changed = true;
                }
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
    if (finder.depth >= JsonParser::maxDepth)
        return SyntaxError{piece.line, Text::tr("the JSON is nested 128 levels deep, or more")};
    const std::size_t at = std::max<std::size_t>(finder.position, 1) - 1;
    const qint64 line = piece.from(at).line;
    if (at >= piece.text.size())
        return SyntaxError{line, Text::tr("the JSON ends early; it may be cut off"), true};
    const std::size_t lineStart = piece.text.substr(0, at).rfind('\n') + 1;
    return SyntaxError{
        line,
        Text::tr("not valid JSON at column %1: %2").arg(at - lineStart + 1).arg(finder.cause)};
}

} // namespace ks
