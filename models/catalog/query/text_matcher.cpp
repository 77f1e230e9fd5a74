#include "models/catalog/query/text_matcher.h"

#include "models/base/text.h"

#include <algorithm>

namespace ks {
namespace {

using Subject = QueryTerm::Subject;

/// Returns whether the term means every float format of one width, as `dtype:fp4` does.
bool namesNarrowFloats(const QueryTerm &term)
{
    static const QRegularExpression narrow(R"(\Afp[468]\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    return term.subject == Subject::Dtype && !term.exact && term.text.contains(narrow);
}

/// Returns whether the term names something whose parts people join in different ways, as in
/// `llama-3.1-8b`, `Llama3.1_8B` and `llama-3-1-8b`.
bool isLooselyJoined(const QueryTerm &term)
{
    return term.subject == Subject::Model ||
           (!term.exact && (term.subject == Subject::Operation || term.subject == Subject::Family));
}

/// Returns a pattern in which the name's words and numbers may be joined in any of those ways.
QString looselyJoined(const QString &name)
{
    static const QRegularExpression joint(
        R"((?<=[[:alnum:]])[-_.\s]+(?=[[:alnum:]])|(?<=[[:alpha:]])(?=\d)|(?<=\d)(?=[[:alpha:]]))");
    QString pattern;
    for (const QString &part : name.simplified().split(joint)) {
        // Two numbers always need something between them, or 3.1 would match 31.
        if (!pattern.isEmpty())
            pattern +=
                pattern.back().isDigit() && part.front().isDigit() ? "[-_.\\s]+" : "[-_.\\s]*";
        pattern += QRegularExpression::escape(part).replace("\\ ", "\\s+");
    }
    return pattern;
}

/// Returns the longest part of the term that every match contains literally, ignoring ASCII case.
QString longestWordOf(const QueryTerm &term)
{
    static const QRegularExpression number("[0-9]+");
    static const QRegularExpression word(R"([!-~\p{Lo}]+)");
    static const QRegularExpression part(R"([0-9]+|[A-Za-z\p{Lo}]+)");
    const bool isNumber = term.subject == Subject::Shape || namesNarrowFloats(term);
    QString longest;
    for (const QRegularExpressionMatch &match : (isNumber                ? number
                                                 : isLooselyJoined(term) ? part
                                                                         : word)
                                                    .globalMatch(term.text)) {
        if (match.capturedLength() > longest.size())
            longest = match.captured();
    }
    return longest;
}

QString patternFor(const QueryTerm &term)
{
    static const QRegularExpression notDigits("\\D+");
    QStringList words = term.text.simplified().split(' ');
    for (QString &word : words)
        word = QRegularExpression::escape(word);
    QString literal = isLooselyJoined(term) ? looselyJoined(term.text) : words.join("\\s+");
    // The window shows a GPU without its vendor, and people type it so.
    if (term.subject == Subject::Gpu && term.exact && !literal.isEmpty())
        literal.prepend("(NVIDIA |AMD Instinct )?");
    if (term.subject == Subject::Shape) {
        const QString extents = term.text.split(notDigits, Qt::SkipEmptyParts).join(", ");
        return term.exact ? "\\[" + extents + "\\]" : "\\b" + extents + "\\b";
    }
    if (namesNarrowFloats(term))
        return QString("(fp|float)%1(?![0-9])").arg(term.text.back());
    if (term.subject == Subject::Parameter ||
        (term.subject == Subject::Model && term.exact && !literal.isEmpty()))
        return "(?<!\\S)" + literal + "(?!\\S)";
    if (term.exact && term.subject != Subject::Dtype) {
        // Some sources append the operation's name to an implementation's.
        const QString suffix = term.subject == Subject::Implementation ? "( · .*)?" : "";
        return QRegularExpression::anchoredPattern("\\s*" + literal + "\\s*?" + suffix);
    }
    switch (term.subject) {
    case Subject::Gpu:
    case Subject::Architecture:
    case Subject::Dtype: return "(?<![[:alnum:]])" + literal + "(?![[:alnum:]])";
    case Subject::Axis:
    case Subject::Flag:
    case Subject::Engine: return QRegularExpression::anchoredPattern(literal);
    default: return literal;
    }
}

} // namespace

TextMatcher::TextMatcher(const StringPool &pool, const QueryTerm &term)
    : m_pool(pool), m_pattern(patternFor(term), QRegularExpression::CaseInsensitiveOption),
      m_word(longestWordOf(term).toStdString()),
      m_isAll(m_pattern.pattern() == QRegularExpression::escape(toQString(m_word))),
      m_answers(pool.size(), Unknown)
{
}

bool TextMatcher::matches(std::string_view text) const
{
    return m_pattern.match(toQString(text)).hasMatch();
}

TextMatcher::Answer TextMatcher::answer(StringId id)
{
    // One pass over the whole pool takes as long as the pattern does for a few of its texts.
    if (++m_tried == 1 + m_pool.size() / 500) {
        const Answer ifHeld = m_isAll ? Yes : Unknown;
        std::ranges::transform(
            m_pool.holding(m_word), m_answers.begin(),
            [ifHeld](std::uint8_t held) { return static_cast<Answer>(held * ifHeld); });
    }
    if (m_answers[id] == Unknown)
        m_answers[id] = matches(m_pool[id]) ? Yes : No;
    return m_answers[id];
}

} // namespace ks
