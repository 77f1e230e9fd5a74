#include "models/import/yaml_text.h"

#include "models/text.h"

#include <QRegularExpression>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

namespace ks {
namespace {

constexpr std::size_t deepest = 100;
constexpr std::size_t mostAliasBytes = std::size_t{64} << 20U;

std::string quoted(const std::string &text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// By YAML 1.2's core schema. A number keeps its digits, so that it rounds as it would in JSON.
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

class JsonWriter : public YAML::EventHandler {
public:
    explicit JsonWriter(YamlDocuments &result) : m_result(result) {}

    void OnDocumentStart(const YAML::Mark &mark) override
    {
        // The parser would find an empty document before a stray comma for ever.
        if (std::exchange(m_start, mark).pos == mark.pos)
            throw SyntaxError{mark.line + 1, Text::tr("the YAML cannot be read from here on")};
        m_json.clear();
        m_anchors.clear();
    }
    void OnDocumentEnd() override
    {
        if (m_json != "null")
            m_result.documents.push_back({m_json, m_start.line + 1});
    }
    void OnNull(const YAML::Mark &, YAML::anchor_t anchor) override
    {
        addValue(atKey() ? R"("null")" : "null", anchor);
    }
    void OnScalar(const YAML::Mark &, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &value) override
    {
        const bool isText = atKey() || tag == "!" || tag.ends_with(":str");
        addValue(isText ? quoted(value) : resolved(value), anchor);
    }
    void OnAlias(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        if (!m_anchors.contains(anchor))
            throw SyntaxError{mark.line + 1, Text::tr("an alias refers to what contains it")};
        const auto [start, size] = m_anchors.at(anchor);
        m_aliasBytes += size;
        if (m_aliasBytes > mostAliasBytes)
            throw SyntaxError{mark.line + 1, Text::tr("aliases add more than 64 MiB")};
        addValue(m_json.substr(start, size), YAML::NullAnchor);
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

    void separate()
    {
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
        if (m_open.size() == deepest)
            throw SyntaxError{mark.line + 1, Text::tr("the YAML is nested over 100 levels deep")};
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

    YamlDocuments &m_result;
    YAML::Mark m_start = YAML::Mark::null_mark();
    std::string m_json;
    std::vector<Level> m_open;
    std::map<YAML::anchor_t, std::pair<std::size_t, std::size_t>> m_anchors; ///< Within m_json.
    std::size_t m_aliasBytes = 0;
};

} // namespace

bool looksLikeOurYaml(std::string_view start)
{
    static const QRegularExpression topLevelKey(
        R"(^(apiVersion: *["']?kernelindex\.|(projects|operations|workloads|implementations|runs?):\s))",
        QRegularExpression::MultilineOption);
    const QString text = toQString(start.substr(0, std::size_t{1} << 18U));
    return text.contains(topLevelKey) && text.contains("kernelindex.dev/");
}

YamlDocuments yamlAsJson(std::string_view text)
{
    YamlDocuments result;
    std::istringstream stream{std::string(text)};
    JsonWriter writer(result);
    try {
        for (YAML::Parser parser(stream); parser.HandleNextDocument(writer);) {
        }
    } catch (const YAML::Exception &error) {
        result.error = {error.mark.line + 1,
                        Text::tr("the YAML cannot be read: %1").arg(toQString(error.msg))};
    } catch (const SyntaxError &error) {
        result.error = error;
    }
    return result;
}

} // namespace ks
