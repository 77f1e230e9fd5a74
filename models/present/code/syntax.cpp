#include "models/present/code/syntax.h"

#include "models/base/printable.h"
#include "models/base/text.h"
#include "models/present/code/line_diff.h"

#include <QRegularExpression>
#include <mutex>
#include <srchilite/formattermanager.h>
#include <srchilite/langdefmanager.h>
#include <srchilite/regexrulefactory.h>
#include <srchilite/sourcehighlighter.h>

namespace ks {
namespace {

// Beyond these limits, colouring would take seconds, and such text is data anyway.
constexpr qsizetype longestColouredLine = 1000;
constexpr qsizetype mostColouredLines = 20'000;

struct Cursor {
    std::vector<SyntaxSpan> *spans = nullptr;
    int position = 0;
};

/// GNU Source-highlight hands each piece of a line to one of these, by its kind.
class SpanWriter : public srchilite::Formatter {
public:
    SpanWriter(Cursor &cursor, std::optional<Syntax> kind) : m_cursor(cursor), m_kind(kind) {}

    void format(const std::string &piece, const srchilite::FormatterParams *) override
    {
        const auto length = static_cast<int>(piece.size());
        if (m_kind)
            m_cursor.spans->push_back({m_cursor.position, length, *m_kind});
        m_cursor.position += length;
    }

private:
    Cursor &m_cursor;
    std::optional<Syntax> m_kind;
};

void colour(ShownCode &code, qsizetype first, qsizetype end, const char *definition)
{
    static std::mutex mutex;
    static srchilite::RegexRuleFactory rules;
    static srchilite::LangDefManager languages(&rules);
    const std::scoped_lock lock(mutex);
    Cursor cursor;
    srchilite::FormatterManager writers(srchilite::FormatterPtr(new SpanWriter(cursor, {})));
    for (const auto &[name, kind] : {std::pair("keyword", Syntax::Keyword),
                                     {"type", Syntax::Type},
                                     {"string", Syntax::Text},
                                     {"specialchar", Syntax::Text},
                                     {"number", Syntax::Number},
                                     {"comment", Syntax::Comment},
                                     {"todo", Syntax::Comment},
                                     {"url", Syntax::Comment},
                                     {"preproc", Syntax::Directive},
                                     {"function", Syntax::Function}})
        writers.addFormatter(name, srchilite::FormatterPtr(new SpanWriter(cursor, kind)));
    srchilite::SourceHighlighter highlighter(languages.getHighlightState(definition));
    highlighter.setFormatterManager(&writers);
    for (qsizetype line = first; line < std::min(end, mostColouredLines); ++line) {
        cursor = {&code.spans[line]};
        cursor.spans->clear();
        // Latin-1 has one byte for each character, so the pieces' lengths match the screen's.
        if (code.lines[line].size() <= longestColouredLine)
            highlighter.highlightParagraph(code.lines[line].toLatin1().toStdString());
    }
}

void colourEmbeddedCuda(ShownCode &code)
{
    static const QRegularExpression quotes(R"re("{3}|'{3})re");
    static const QRegularExpression cuda("__global__|__device__|#include|torch::Tensor");
    std::optional<qsizetype> opened;
    bool isCuda = false;
    for (qsizetype line = 0; line < code.lines.size(); ++line) {
        isCuda |= opened && code.lines[line].contains(cuda);
        if (code.lines[line].count(quotes) % 2 == 0)
            continue;
        if (opened && isCuda)
            colour(code, *opened + 1, line, "cpp.lang");
        opened = opened ? std::nullopt : std::optional(line);
        isCuda = false;
    }
}

} // namespace

QString printableCode(std::string_view code)
{
    QString text = toQString(code).replace("\r\n", "\n");
    for (QChar &c : text) {
        const bool breaksLine =
            c == QChar::LineSeparator || c == QChar::ParagraphSeparator || c.isNonCharacter();
        if (c != '\n' && c != '\t' && (isControl(c) || breaksLine))
            c = QChar::ReplacementCharacter;
    }
    return text;
}

ShownCode shownCodeOf(std::string_view code, bool isPython)
{
    ShownCode shown;
    for (const std::string_view line : linesOf(code))
        shown.lines << printableCode(line).remove('\n');
    shown.spans.resize(shown.lines.size());
    try {
        colour(shown, 0, shown.lines.size(), isPython ? "python.lang" : "cpp.lang");
        if (isPython)
            colourEmbeddedCuda(shown);
    } catch (const std::exception &) {
        // The library's definitions are not installed, or a line is too much for them.
        return shown;
    }
    return shown;
}

} // namespace ks
