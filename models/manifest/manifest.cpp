#include "models/manifest/manifest.h"

#include "models/base/text.h"
#include "models/manifest/scalars.h"

#include <QStringList>
#include <QVarLengthArray>
#include <algorithm>

#include <cstring>

namespace ks {
namespace {

using Type = Schema::Type;

bool isLowerOrDigit(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
}

bool isName(std::string_view text, bool isSlug)
{
    return !text.empty() && isLowerOrDigit(text[0]) && std::ranges::all_of(text, [&](char c) {
        return isLowerOrDigit(c) || c == '_' || (isSlug && (c == '.' || c == '-'));
    });
}

/// Returns an untranslated description of the expected type if the value has another, and null if
/// its type is right.
const char *wrongType(const Schema &schema, JsonValue value)
{
    const auto unless = [](bool right, const char *expected) { return right ? nullptr : expected; };
    switch (schema.type) {
    case Type::Any: return {};
    case Type::Object:
    case Type::Map: return unless(value.isObject(), QT_TRANSLATE_NOOP("Text", "an object"));
    case Type::List:
    case Type::SortedSet: return unless(value.isArray(), QT_TRANSLATE_NOOP("Text", "a list"));
    case Type::Pair:
        return unless(value.at(1).exists() && !value.at(2).exists(),
                      QT_TRANSLATE_NOOP("Text", "a list of two"));
    case Type::Text:
    case Type::Token:
    case Type::Slug:
    case Type::Commit:
    case Type::Choice: return unless(value.isText(), QT_TRANSLATE_NOOP("Text", "text"));
    case Type::Digest:
        return unless(Digest::parse(value.text()).has_value(),
                      QT_TRANSLATE_NOOP("Text", "'sha256:' and 64 lower-case hex digits"));
    case Type::Time:
        return unless(timestampMs(value.text()).has_value(),
                      QT_TRANSLATE_NOOP("Text", "a time such as 2026-03-05T08:38:15Z"));
    case Type::Duration:
        return unless(durationNs(value).has_value(),
                      QT_TRANSLATE_NOOP("Text", "a whole number of nanoseconds"));
    case Type::Dimension:
        return unless(value.isText() || value.integer() >= 0,
                      QT_TRANSLATE_NOOP("Text", "a size or the name of an axis"));
    case Type::Integer:
        return unless(value.integer().has_value(), QT_TRANSLATE_NOOP("Text", "a whole number"));
    case Type::Count:
        return unless(value.integer() >= 0, QT_TRANSLATE_NOOP("Text", "a whole number from 0 up"));
    case Type::Number:
        return unless(value.number().has_value(), QT_TRANSLATE_NOOP("Text", "a number"));
    case Type::Bool: return unless(value.isBool(), QT_TRANSLATE_NOOP("Text", "true or false"));
    }
    return {};
}

/// Describes the expected spelling if the text breaks a rule. Otherwise returns a null string.
QString wrongSpelling(const Schema &schema, std::string_view text)
{
    if (schema.type == Type::Token && (!isName(text, false) || text[0] < 'a'))
        return Text::tr("a lower-case word of letters, digits and '_'");
    if (schema.type == Type::Slug && !isName(text, true))
        return Text::tr("a lower-case name of letters, digits, '.', '_' and '-'");
    if (schema.type == Type::Commit &&
        (text.size() != 40 || text.find_first_not_of("0123456789abcdef") != std::string::npos)) {
        return Text::tr("40 lower-case hex digits");
    }
    // The time is hashed as it is written, so another spelling of it makes another run.
    if (schema.type == Type::Time && (!text.ends_with('Z') || text.find('T') == std::string::npos))
        return Text::tr("a time in UTC, such as 2026-03-05T08:38:15Z");
    if (schema.type == Type::Choice &&
        std::ranges::none_of(schema.choices,
                             [&](std::string_view word) { return isSameKey(word, text); })) {
        QStringList words;
        for (const std::string_view word : schema.choices)
            words << toQString(word);
        return words.join(" | ");
    }
    return {};
}

/// Text that grows a few bytes at a time, without the call that std::string makes for each.
class Output {
public:
    void operator+=(char c) { *room(1) = c; }
    void operator+=(std::string_view text)
    {
        std::memcpy(room(text.size()), text.data(), text.size());
    }
    void addText(std::string_view text)
    {
        if (needsNoEscape(text)) {
            char *to = room(text.size() + 2);
            std::memcpy(to + 1, text.data(), text.size());
            to[0] = to[text.size() + 1] = '"';
        } else {
            appendCanonicalText(m_scalar.erase(), text);
            *this += m_scalar;
        }
    }
    void addNumber(double number)
    {
        appendCanonicalNumber(m_scalar.erase(), number);
        *this += m_scalar;
    }

    std::size_t size() const { return m_size; }
    std::string_view text() const { return {m_bytes.data(), m_size}; }
    std::string take()
    {
        m_bytes.resize(m_size);
        return std::move(m_bytes);
    }

private:
    char *room(std::size_t count)
    {
        if (m_size + count > m_bytes.size()) [[unlikely]]
            m_bytes.resize(m_size + count + 1000);
        return m_bytes.data() + std::exchange(m_size, m_size + count);
    }

    std::string m_bytes;
    std::size_t m_size = 0;
    std::string m_scalar;
};

/// Checks a value against its schema and writes its canonical form, in one walk.
class Canonicalizer {
public:
    Output out;
    std::vector<Diagnostic> diagnostics;

    void write(const Schema &wanted, JsonValue value)
    {
        const Schema &schema = check(wanted, value) ? wanted : anything();
        if (schema.type == Type::Duration)
            out.addNumber(static_cast<double>(durationNs(value).value_or(0)));
        else if (value.isObject())
            writeObject(schema, value);
        else if (value.isArray())
            writeList(schema, value);
        else if (value.isText())
            out.addText(value.text());
        else if (const std::optional<double> number = value.number())
            out.addNumber(*number);
        else if (value.isBool())
            out += value.isTrue() ? "true" : "false";
        else
            out += "null";
    }

    /// Returns the text written for a member of the outermost object, key included.
    std::string_view topMember(std::string_view key) const
    {
        const auto found = std::ranges::find(m_topMembers, key, &Span::key);
        if (found == m_topMembers.end())
            return {};
        return out.text().substr(found->start, found->end - found->start);
    }

    static const Schema &anything()
    {
        static const Schema schema;
        return schema;
    }

private:
    static constexpr std::size_t mostDiagnostics = 200;

    struct Span {
        std::string_view key;
        std::size_t start, end;
    };
    struct PathPart {
        std::string_view key;
        int index = -1;
    };
    using Member = std::pair<std::string_view, JsonValue>;

    bool check(const Schema &schema, JsonValue value)
    {
        const char *type = wrongType(schema, value);
        if (!type && (!value.isText() || schema.type == Type::Any || schema.type == Type::Text ||
                      schema.type == Type::Digest))
            return true;
        const QString expected = type ? Text::tr(type) : wrongSpelling(schema, value.text());
        if (!expected.isNull() && diagnostics.size() <= mostDiagnostics) {
            // Metadata is not hashed, and nothing is computed from it.
            const bool harmless = !type || (!m_path.empty() && m_path[0].key == "metadata");
            report(harmless ? Severity::Warning : Severity::Error,
                   Text::tr("expected %1, found %2")
                       .arg(expected, toQString(canonicalJson(value)).left(80)));
        }
        return !type;
    }

    void writeObject(const Schema &schema, JsonValue object)
    {
        QVarLengthArray<Member, 16> members;
        object.forEachMember(
            [&](std::string_view key, JsonValue value) { members.emplace_back(key, value); });
        std::ranges::sort(members, [](const Member &a, const Member &b) {
            return sortsBeforeInUtf16(a.first, b.first);
        });
        std::ptrdiff_t required = 0;
        out += '{';
        for (qsizetype i = 0; i < members.size(); ++i) {
            const auto &[key, value] = members[i];
            m_path.push_back({key});
            if (i > 0) {
                out += ',';
                if (isSameKey(key, members[i - 1].first))
                    report(Severity::Error, Text::tr("the key appears twice"));
            }
            const std::size_t start = out.size();
            out.addText(key);
            out += ':';
            const Schema &own = memberSchema(schema, key);
            required += own.required && (i == 0 || !isSameKey(key, members[i - 1].first)) ? 1 : 0;
            write(own, value);
            m_path.pop_back();
            if (m_path.empty())
                m_topMembers.push_back({key, start, out.size()});
        }
        out += '}';
        if (required == std::ranges::count(schema.children, true, &Schema::required))
            return;
        for (const Schema &member : schema.children) {
            if (member.required && std::ranges::count(members, member.key, &Member::first) == 0) {
                m_path.push_back({member.key});
                report(m_path[0].key == "metadata" ? Severity::Warning : Severity::Error,
                       Text::tr("a required field is missing"));
                m_path.pop_back();
            }
        }
    }

    const Schema &memberSchema(const Schema &object, std::string_view key)
    {
        if (object.type != Type::Object)
            return elementSchema(object);
        for (const Schema &member : object.children) {
            if (isSameKey(member.key, key))
                return member;
        }
        report(Severity::Warning, Text::tr("unknown field; it is kept"));
        return anything();
    }

    static const Schema &elementSchema(const Schema &container)
    {
        return container.children.empty() ? anything() : container.children.front();
    }

    void writeList(const Schema &schema, JsonValue list)
    {
        QVarLengthArray<JsonValue, 16> items;
        list.forEachItem([&](JsonValue item) { items.push_back(item); });
        const auto textOf = [](JsonValue item) { return item.text(); };
        if (schema.type == Type::SortedSet && std::ranges::all_of(items, &JsonValue::isText)) {
            std::ranges::sort(items, sortsBeforeInUtf16, textOf);
            items.erase(std::ranges::unique(items, {}, textOf).begin(), items.end());
        }
        out += '[';
        for (int i = 0; i < items.size(); ++i) {
            if (i > 0)
                out += ',';
            m_path.push_back({{}, i});
            write(elementSchema(schema), items[i]);
            m_path.pop_back();
        }
        out += ']';
    }

    void report(Severity severity, const QString &cause)
    {
        // One error is let in beyond the limit, as any error makes the manifest unusable.
        if (diagnostics.size() >= mostDiagnostics + (severity == Severity::Error ? 1 : 0))
            return;
        QString field;
        for (const PathPart &part : m_path) {
            if (part.index >= 0)
                field += QString("[%1]").arg(part.index);
            else
                field += (field.isEmpty() ? "" : ".") + toQString(part.key);
        }
        diagnostics.push_back({.severity = severity, .field = field, .cause = cause});
    }

    QVarLengthArray<PathPart, 16> m_path;
    QVarLengthArray<Span, 4> m_topMembers;
};

} // namespace

bool Manifest::isUsable() const
{
    return std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity) == 0;
}

Manifest readManifest(JsonValue json)
{
    Manifest manifest;

    manifest.kind = kindNamed(json["kind"].text());
    Canonicalizer canonical;

    canonical.write(schemaOf(manifest.kind), json);
    manifest.digest =
        Digest::of({"{", canonical.topMember("apiVersion"), ",", canonical.topMember("kind"), ",",
                    canonical.topMember("spec"), "}"});
    manifest.metadataHash = std::hash<std::string_view>()(canonical.topMember("metadata"));
    manifest.text = canonical.out.take();
    manifest.diagnostics = std::move(canonical.diagnostics);
    return manifest;
}

std::string canonicalJson(JsonValue json)
{
    Canonicalizer canonical;
    canonical.write(Canonicalizer::anything(), json);
    return canonical.out.take();
}

} // namespace ks
