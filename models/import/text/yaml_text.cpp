#include "models/import/text/yaml_text.h"

#include "models/base/text.h"
#include "models/import/limits.h"

#include <QRegularExpression>
#include <istream>
#include <map>
#include <nlohmann/json.hpp>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

namespace ks {
namespace {

/// Ends the text where the parser reads too far without finding a value.
class LookAheadLimiter : public std::streambuf {
public:
    explicit LookAheadLimiter(std::string_view text) : m_rest(text) {}

    void renew() { m_budget = limits::yamlLookAheadBytes; }
    bool ranOut() const { return m_ranOut; }

protected:
    int_type underflow() override
    {
        m_ranOut |= m_budget < 0;
        if (m_ranOut || m_rest.empty())
            return traits_type::eof();
        m_buffer = m_rest.substr(0, 4096);
        m_rest.remove_prefix(m_buffer.size());
        m_budget -= std::ssize(m_buffer);
        setg(m_buffer.data(), m_buffer.data(), m_buffer.data() + m_buffer.size());
        return traits_type::to_int_type(m_buffer.front());
    }

private:
    std::string_view m_rest;
    std::string m_buffer;
    std::int64_t m_budget = limits::yamlLookAheadBytes;
    bool m_ranOut = false;
};

std::string quoted(const std::string &text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Resolves a plain scalar by YAML 1.2's core schema. A number keeps its digits, as in JSON.
std::string resolved(const std::string &plain)
{
    static const QRegularExpression decimal(
        R"(\A(?:\+|(-))?(?=\.?\d)0*(\d*)(?:\.(\d*))?([eE][-+]?\d+)?\z)");
    static const QRegularExpression radix(R"(\A0(?:x([[:xdigit:]]{1,15})|o([0-7]{1,20}))\z)");
    if (plain == "true" || plain == "True" || plain == "TRUE")
        return "true";
    if (plain == "false" || plain == "False" || plain == "FALSE")
        return "false";
    const QString text = toQString(plain);
    if (const QRegularExpressionMatch match = decimal.match(text); match.hasMatch()) {
        const QString whole = match.captured(2);
        const QString fraction = match.captured(3);
        return (match.captured(1) + (whole.isEmpty() ? "0" : whole) +
                (fraction.isEmpty() ? QString() : '.' + fraction) + match.captured(4))
            .toStdString();
    }
    if (const QRegularExpressionMatch match = radix.match(text); match.hasMatch())
        return std::to_string(
            text.mid(2).toULongLong(nullptr, match.captured(1).isEmpty() ? 8 : 16));
    return quoted(plain);
}

/// Follows the parser's events. A library's tree of the document would take less code, but
/// libfyaml's took 238 MB for a file of 2 MB, and 5 s for 10,000 aliases.
class JsonWriter : public YAML::EventHandler {
public:
    JsonWriter(LookAheadLimiter &source, std::int64_t &aliasBytes)
        : m_source(source), m_aliasBytes(aliasBytes)
    {
    }

    /// Returns the latest document, with lines counted from 0.
    TextPiece document() const { return {m_json, m_start.line}; }
    int line() const { return m_line; }

    void OnDocumentStart(const YAML::Mark &mark) override
    {
        // The parser would find an empty document before a stray comma for ever.
        if (std::exchange(m_start, mark).pos == mark.pos)
            throw SyntaxError{mark.line + 1, Text::tr("the YAML cannot be read from here on")};
        m_line = mark.line;
        m_json.clear();
        m_anchors.clear();
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark &, YAML::anchor_t anchor) override
    {
        addValue(atKey() ? R"("null")" : "null", anchor);
    }
    void OnScalar(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &value) override
    {
        moveTo(mark);
        const bool isText = atKey() || tag == "!" || tag.ends_with(":str");
        addValue(isText ? quoted(value) : resolved(value), anchor);
    }
    void OnAlias(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        if (!m_anchors.contains(anchor))
            throw SyntaxError{mark.line + 1, Text::tr("an alias refers to what contains it")};
        const auto [start, size] = m_anchors.at(anchor);
        m_aliasBytes += static_cast<std::int64_t>(size);
        if (m_aliasBytes > limits::yamlAliasBytes)
            throw SyntaxError{mark.line + 1, Text::tr("aliases add more than 64 MiB")};
        std::string copy = m_json.substr(start, size);
        std::erase(copy, '\n');
        moveTo(mark);
        addValue(copy, YAML::NullAnchor);
    }
    void OnSequenceStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override
    {
        open(mark, anchor, false);
    }
    void OnMapStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override
    {
        open(mark, anchor, true);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Level {
        bool isMap = false;
        std::size_t start = 0;
        YAML::anchor_t anchor = YAML::NullAnchor;
        std::size_t count = 0; ///< Keys count too.
    };

    bool atKey() const
    {
        return !m_open.empty() && m_open.back().isMap && m_open.back().count % 2 == 0;
    }

    void moveTo(const YAML::Mark &mark)
    {
        m_json.append(std::max(mark.line - m_line, 0), '\n');
        m_line = std::max(mark.line, m_line);
    }

    void separate()
    {
        m_source.renew();
        if (m_open.empty())
            return;
        if (m_open.back().count > 0)
            m_json += m_open.back().isMap && !atKey() ? ':' : ',';
        ++m_open.back().count;
    }

    void addValue(const std::string &json, YAML::anchor_t anchor)
    {
        separate();
        m_anchors[anchor] = {m_json.size(), json.size()};
        m_json += json;
    }

    void open(const YAML::Mark &mark, YAML::anchor_t anchor, bool isMap)
    {
        if (atKey())
            throw SyntaxError{mark.line + 1, Text::tr("a key is not text")};
        if (std::ssize(m_open) == limits::yamlDepth)
            throw SyntaxError{mark.line + 1, Text::tr("the YAML is nested over 100 levels deep")};
        moveTo(mark);
        separate();
        m_open.push_back({isMap, m_json.size(), anchor});
        m_json += isMap ? '{' : '[';
    }

    void close()
    {
        const Level &level = m_open.back();
        m_json += level.isMap ? '}' : ']';
        m_anchors[level.anchor] = {level.start, m_json.size() - level.start};
        m_open.pop_back();
    }

    LookAheadLimiter &m_source;
    std::int64_t &m_aliasBytes; ///< Counted over the whole file.
    int m_line = 0;
    YAML::Mark m_start = YAML::Mark::null_mark();
    std::string m_json;
    std::vector<Level> m_open;
    std::map<YAML::anchor_t, std::pair<std::size_t, std::size_t>> m_anchors; ///< Within m_json.
};

/// Returns the error that stopped the parser, if any, with its line counted from 1.
std::optional<SyntaxError> readUntilError(TextPiece piece, std::int64_t &aliasBytes,
                                          const std::function<bool(TextPiece)> &read)
{
    LookAheadLimiter source(piece.text);
    std::istream stream(&source);
    JsonWriter writer(source, aliasBytes);
    std::optional<SyntaxError> error;
    try {
        for (YAML::Parser parser(stream); parser.HandleNextDocument(writer) && !source.ranOut();) {
            const auto [json, line] = writer.document();
            if (json != "null" && !read({json, piece.line + line}))
                break;
        }
    } catch (const YAML::Exception &thrown) {
        error = {thrown.mark.line + 1,
                 Text::tr("the YAML cannot be read: %1").arg(toQString(thrown.msg).left(200))};
    } catch (const SyntaxError &thrown) {
        error = thrown;
    }
    if (source.ranOut())
        error = {writer.line() + 1,
                 Text::tr("a text, or a value in brackets, is longer than 1 MiB of YAML")};
    return error;
}

} // namespace

bool looksLikeOurYaml(std::string_view start)
{
    static const QRegularExpression topLevelKey(
        R"(^(apiVersion: *["']?kernelindex\.|(projects|operations|workloads|implementations|runs?):\s))",
        QRegularExpression::MultilineOption);
    const QString text = toQString(start.substr(0, std::size_t{1} << 18U));
    return text.contains(topLevelKey) && text.contains("kernelindex.dev/");
}

void forEachYamlDocument(TextPiece piece, const std::function<bool(TextPiece)> &read,
                         const std::function<void(const SyntaxError &)> &refuse)
{
    std::int64_t aliasBytes = 0;
    for (std::int64_t errors = 0; !piece.text.empty() && errors < limits::messagesListed;
         ++errors) {
        std::optional<SyntaxError> error = readUntilError(piece, aliasBytes, read);
        if (!error)
            return;
        error->line = piece.line + std::max<qint64>(error->line - 1, 0);
        refuse(*error);
        piece.takeLine();
        while (!piece.text.empty() && (piece.line < error->line || !piece.text.starts_with("---")))
            piece.takeLine();
    }
}

} // namespace ks
