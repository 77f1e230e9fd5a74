#include "models/catalog/query.h"

#include "models/text.h"

#include <QRegularExpression>
#include <map>

namespace ks {
namespace {

using Subject = QueryTerm::Subject;
using Relation = QueryTerm::Relation;

const std::map<QString, Subject> &keys()
{
    static const std::map<QString, Subject> all = {
        {"op", Subject::Operation},        {"family", Subject::Family},
        {"impl", Subject::Implementation}, {"gpu", Subject::Gpu},
        {"arch", Subject::Architecture},   {"dtype", Subject::Dtype},
        {"shape", Subject::Shape},         {"source", Subject::Source},
        {"status", Subject::Status},       {"evidence", Subject::Evidence},
        {"flag", Subject::Flag},           {"engine", Subject::Engine},
        {"rank", Subject::Rank},           {"latency", Subject::Latency}};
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

/// Reads the term's number, and gives an error where there is none.
QString readNumber(QueryTerm &term, const QString &key, const QString &value)
{
    static const QRegularExpression withUnit("^(.*?)(ns|us|µs|μs|ms|s)$",
                                             QRegularExpression::CaseInsensitiveOption);
    bool valid = false;
    if (term.subject != Subject::Latency) {
        term.number = value.toDouble(&valid);
        return valid ? QString() : Text::tr("%1 needs a number, not \"%2\".").arg(key, value);
    }
    const QRegularExpressionMatch match = withUnit.match(value);
    const QString unit = match.captured(2).toLower();
    const std::map<QString, const char *> exponents = {{"ns", "e0"}, {"ms", "e6"}, {"s", "e9"}};
    // Scaling in the text is exact, so that latency<=8.05ms includes 8.05 ms.
    term.number = (match.captured(1) + (exponents.contains(unit) ? exponents.at(unit) : "e3"))
                      .toDouble(&valid);
    return valid ? QString()
                 : Text::tr("A latency needs a number and a unit, such as latency<2ms.");
}

QString unknownKey(const QString &key)
{
    QStringList names;
    for (const auto &entry : keys())
        names << entry.first;
    return Text::tr("There is no key \"%1:\". The keys are %2. Quote the text to search for it.")
        .arg(key, names.join(", "));
}

QString readKeyed(QueryTerm &term, const QString &key, const QString &symbol)
{
    const auto known = keys().find(key.toLower());
    if (known == keys().end() && symbol.startsWith(':'))
        return unknownKey(key);
    term.subject = known == keys().end() ? Subject::Axis : known->second;
    term.relation = relationFor(QString(symbol).remove(':'));
    if (term.text.isEmpty())
        return Text::tr("%1%2 needs a value.").arg(key, symbol);
    if (term.subject == Subject::Rank || term.subject == Subject::Latency ||
        term.subject == Subject::Axis) {
        return readNumber(term, key, std::exchange(term.text, key));
    }
    if (term.relation != Relation::Equal)
        return Text::tr("%1 is not a number. Write %1:%2.").arg(key, term.text);
    return {};
}

} // namespace

Query Query::parse(const QString &text)
{
    // A minus, a key with its relation, and a phrase, a shape in brackets or a word.
    static const QRegularExpression termPattern(
        R"re((-(?=\S))?(?:(\w+)(:?[<>]=?|[:=]))?(?:"([^"]*)"?|(\[[^\]]*\]|\S*)))re");
    Query query;
    for (const QRegularExpressionMatch &match : termPattern.globalMatch(text)) {
        QueryTerm term;
        term.negated = match.capturedLength(1) > 0;
        term.text = match.captured(4) + match.captured(5);
        if (match.capturedLength(2) > 0)
            query.error = readKeyed(term, match.captured(2), match.captured(3));
        if (!query.error.isEmpty())
            break;
        if (!term.text.isEmpty())
            query.terms.push_back(term);
    }
    return query;
}

} // namespace ks
