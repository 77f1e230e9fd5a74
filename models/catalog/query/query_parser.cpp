#include "models/catalog/query/query.h"

#include "models/base/text.h"
#include "models/catalog/query/spelling.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <map>

namespace ks {
namespace {

using Subject = QueryTerm::Subject;
using Relation = QueryTerm::Relation;

const std::map<QString, Subject> &keys()
{
    static const std::map<QString, Subject> all = {{"op", Subject::Operation},
                                                   {"family", Subject::Family},
                                                   {"impl", Subject::Implementation},
                                                   {"gpu", Subject::Gpu},
                                                   {"arch", Subject::Architecture},
                                                   {"dtype", Subject::Dtype},
                                                   {"shape", Subject::Shape},
                                                   {"source", Subject::Source},
                                                   {"status", Subject::Status},
                                                   {"evidence", Subject::Evidence},
                                                   {"flag", Subject::Flag},
                                                   {"engine", Subject::Engine},
                                                   {"rank", Subject::Rank},
                                                   {"latency", Subject::Latency},
                                                   {"author", Subject::Author},
                                                   {"license", Subject::Licence},
                                                   {"lang", Subject::Language},
                                                   {"model", Subject::Model},
                                                   {"has", Subject::Has},
                                                   {"file", Subject::File}};
    return all;
}

Relation relationFor(const QString &symbol)
{
    if (symbol.startsWith('<'))
        return symbol.size() == 1 ? Relation::Less : Relation::LessOrEqual;
    if (symbol.startsWith('>'))
        return symbol.size() == 1 ? Relation::Greater : Relation::GreaterOrEqual;
    return Relation::Equal;
}

/// Suggests the word that was probably meant, or else lists all the words.
QString suggestion(const QString &typed, const QStringList &words)
{
    if (const QString nearest = nearestWord(typed, words); !nearest.isEmpty())
        return Text::tr("Did you mean \"%1\"?").arg(nearest);
    return Text::tr("There are: %1.").arg(words.join(", "));
}

QString unknownKey(const QString &key)
{
    return Text::tr("There is no key \"%1:\". %2 Quote the text to search for it.")
        .arg(key, suggestion(key, queryKeys()));
}

/// Reads the term's number, and gives an error where there is none.
QString readNumber(QueryTerm &term, const QString &key, const QString &value)
{
    static const QRegularExpression withUnit("^(.*?)(ns|us|µs|μs|ms|s)$",
                                             QRegularExpression::CaseInsensitiveOption);
    bool valid = false;
    if (term.subject != Subject::Latency) {
        term.number = value.toDouble(&valid);
        if (!valid && term.subject == Subject::Axis && key.size() > 1 &&
            !nearestWord(key, queryKeys()).isEmpty())
            return unknownKey(key);
        return valid && std::isfinite(term.number)
                   ? QString()
                   : Text::tr("%1 needs a number, not \"%2\".").arg(key, value);
    }
    const QRegularExpressionMatch match = withUnit.match(value);
    const QString unit = match.captured(2).toLower();
    const std::map<QString, int> exponents = {{"ns", 0}, {"ms", 6}, {"s", 9}};
    const QString number = match.captured(1).toLower();
    number.toDouble(&valid);
    const int exponent =
        number.section('e', 1).toShort() + (exponents.contains(unit) ? exponents.at(unit) : 3);
    // Scaling in the text is exact, so that latency<=8.05ms includes 8.05 ms.
    if (valid)
        term.number =
            (number.section('e', 0, 0) + 'e' + QString::number(exponent)).toDouble(&valid);
    return valid ? QString()
                 : Text::tr("A latency needs a number and a unit, such as latency<2ms.");
}

/// Returns an error for a value that can match nothing in any collection, as it must be a typo.
QString checkValue(const QueryTerm &term, const QString &key, const QStringList &engines)
{
    if (term.subject == Subject::Shape &&
        std::ranges::none_of(term.text, [](QChar c) { return c.isDigit(); }))
        return Text::tr("A shape needs extents, such as shape:128x4096.");
    QStringList codes;
    if (term.subject == Subject::Flag)
        codes = codesOf(~Flags());
    else if (term.subject == Subject::Evidence)
        codes = evidenceCodes();
    else if (term.subject == Subject::Engine)
        codes = engines;
    else if (term.subject == Subject::Has)
        codes = QStringList("source");
    if (codes.isEmpty() || codes.contains(term.text, Qt::CaseInsensitive))
        return {};
    return Text::tr("There is no %1 \"%2\". %3").arg(key, term.text, suggestion(term.text, codes));
}

QString readKeyed(QueryTerm &term, const QString &key, const QString &symbol, bool quoted,
                  const QStringList &engines)
{
    if (symbol == "!=")
        return Text::tr("There is no !=. Write -%1=%2.").arg(key, term.text);
    term.subject = subjectOf(key);
    if (term.subject == Subject::Axis && symbol.startsWith(':'))
        return unknownKey(key);
    term.exact = symbol == "=";
    term.relation = relationFor(QString(symbol).remove(':'));
    if (term.text.isEmpty() && !(quoted && term.exact))
        return Text::tr("%1%2 needs a value.").arg(key, symbol);
    // A value that starts as a number, such as 4k, is more likely a typo than a word.
    static const QRegularExpression word(R"(\A[^-+.\d])");
    bool isNumber = false;
    term.text.toDouble(&isNumber);
    if (term.subject == Subject::Axis && term.exact && !isNumber &&
        (quoted || term.text.contains(word))) {
        term.subject = Subject::Parameter;
        term.text.prepend(key + '=');
        return {};
    }
    if (term.subject == Subject::Rank || term.subject == Subject::Latency ||
        term.subject == Subject::Axis) {
        return readNumber(term, key, std::exchange(term.text, key));
    }
    if (term.relation != Relation::Equal)
        return Text::tr("%1 is not a number. Write %1:%2.").arg(key, term.text);
    return checkValue(term, key, engines);
}

} // namespace

QStringList queryKeys()
{
    QStringList names;
    for (const auto &entry : keys())
        names << entry.first;
    return names;
}

QString keyOf(Subject subject)
{
    const auto found =
        std::ranges::find(keys(), subject, &std::pair<const QString, Subject>::second);
    return found == keys().end() ? QString() : found->first;
}

Subject subjectOf(const QString &key)
{
    const auto known = keys().find(key.toLower().replace("licence", "license"));
    return known == keys().end() ? Subject::Axis : known->second;
}

bool QueryTerm::isAlternativeTo(const QueryTerm &other) const
{
    return exact && other.exact && !negated && !other.negated && subject == other.subject &&
           ((subject != Subject::Axis && subject != Subject::Parameter) ||
            text.section('=', 0, 0).compare(other.text.section('=', 0, 0), Qt::CaseInsensitive) ==
                0);
}

Query Query::parse(const QString &text, const QStringList &engines)
{
    // A term is an optional minus, an optional key with its relation, and then a quoted phrase, a
    // shape in brackets or a word. A name from C++, such as at::fill or fill<float>, is a word.
    static const QRegularExpression termPattern(
        R"re((-(?=\S))?(?:(\w++)(?!::|<\S*[>,])(:?[<>]=?|!=|[:=]))?(?:"((?:[^"]|"")*+)"?|(\[[^\]]*\]|\S*)))re");
    Query query;
    for (const QRegularExpressionMatch &match : termPattern.globalMatch(text)) {
        QueryTerm term;
        term.negated = match.capturedLength(1) > 0;
        term.text = match.captured(4).replace("\"\"", "\"") + match.captured(5);
        term.start = match.capturedStart();
        term.length = match.capturedLength();
        if (match.capturedLength(2) > 0)
            query.error = readKeyed(term, match.captured(2), match.captured(3),
                                    match.capturedStart(4) >= 0, engines);
        if (!query.error.isEmpty())
            break;
        if (!term.text.isEmpty() || term.exact)
            query.terms.push_back(term);
    }
    return query;
}

} // namespace ks
