#include "models/catalog/query/query_edit.h"

#include "models/base/text.h"
#include "models/catalog/query/shape_search.h"
#include "models/catalog/query/spelling.h"
#include "models/catalog/run.h"

#include <QRegularExpression>
#include <algorithm>

namespace ks {
namespace {

using Subject = QueryTerm::Subject;

QString quoted(QString value)
{
    static const QRegularExpression plain(R"(\A[^\s"\[<>=][^\s"]*\z)");
    value = value.simplified();
    return value.contains(plain) ? value : '"' + value.replace('"', "\"\"") + '"';
}

bool meansTheSame(const QueryTerm &a, const QueryTerm &b)
{
    const auto textOf = [](const QueryTerm &term) {
        return term.subject == Subject::Gpu ? briefGpuName(term.text) : term.text;
    };
    return a.subject == b.subject && a.exact == b.exact && a.relation == b.relation &&
           a.number == b.number && textOf(a).compare(textOf(b), Qt::CaseInsensitive) == 0;
}

template <typename Unwanted> QString without(QString text, Unwanted isUnwanted)
{
    const std::vector<QueryTerm> terms = Query::parse(text).terms;
    for (auto term = terms.rbegin(); term != terms.rend(); ++term) {
        if (isUnwanted(*term))
            text = text.left(term->start) + text.mid(term->start + term->length).trimmed();
    }
    return text.trimmed();
}

QString joined(QString query, const QString &terms)
{
    // A phrase that is still open would swallow what follows.
    if (query.count('"') % 2 == 1)
        query += '"';
    return (query + ' ' + terms).trimmed();
}

void addKeys(Completions &result, const Catalog &catalog, const Rows &rows, const QString &typed)
{
    for (const QString &key : queryKeys()) {
        if (key.startsWith(typed, Qt::CaseInsensitive))
            result.items.push_back({key + (key == "latency" ? '<' : ':')});
    }
    for (const ValueCount &axis : countValues(catalog, rows, Subject::Axis)) {
        if (axis.value.startsWith(typed, Qt::CaseInsensitive))
            result.items.push_back({axis.value + '=', axis.runs});
    }
}

void addValues(Completions &result, const Catalog &catalog, const Rows &rows, const QString &key,
               const QString &symbol, const QString &typed)
{
    const Subject subject = subjectOf(key);
    if (subject == Subject::Axis) {
        for (const ValueCount &size : countAxisValues(catalog, rows, key)) {
            if (size.value.startsWith(typed))
                result.items.push_back({key + symbol + size.value, symbol == "=" ? size.runs : 0});
        }
        for (const ValueCount &word : countValues(catalog, rows, Subject::Parameter)) {
            if (word.value.startsWith(key + symbol + typed, Qt::CaseInsensitive))
                result.items.push_back({word.value, word.runs});
        }
        return;
    }
    // With `=`, the count that is shown is the count that the term gives.
    for (const ValueCount &value : countValues(catalog, rows, subject)) {
        if (!value.value.isEmpty() && value.value.contains(typed, Qt::CaseInsensitive))
            result.items.push_back({exactTerm(subject, value.value), value.runs});
    }
}

/// Returns a similar term that the user may have meant, or an empty string.
QString nearestTerm(const Catalog &catalog, const QueryTerm &term, const QString &typed)
{
    QStringList values;
    for (const ValueCount &count : countValues(catalog, catalog.order, term.subject))
        values << count.value;
    if (term.subject == Subject::Parameter) {
        const QString key = term.text.section('=', 0, 0);
        const QString same = values.filter(key + '=', Qt::CaseInsensitive).value(0);
        const QString known = key.size() > 1 ? nearestWord(key, queryKeys()) : QString();
        return !same.isEmpty() || known.isEmpty() ? same : known + typed.mid(key.size());
    }
    if (term.subject == Subject::Axis) {
        const bool exists = values.contains(term.text, Qt::CaseInsensitive);
        const QString name = exists ? QString() : nearestWord(term.text, values + queryKeys());
        return name.isEmpty() ? name : name + typed.mid(term.text.size());
    }
    const QStringList holding = values.filter(term.text, Qt::CaseInsensitive);
    const QString value = holding.value(0, nearestWord(term.text, values));
    return value.isEmpty() ? value : exactTerm(term.subject, value);
}

} // namespace

QString adviceOn(const Catalog &catalog, const QString &query)
{
    for (const QueryTerm &term : Query::parse(query).terms) {
        if (term.negated || !filterRows(catalog, {{term}}).empty())
            continue;
        const QString typed = query.mid(term.start, term.length);
        const QString better = nearestTerm(catalog, term, typed);
        const QString sentence = Text::tr("No loaded run matches %1.").arg(typed);
        return better.isEmpty() ? sentence
                                : sentence + ' ' + Text::tr("Did you mean %1?").arg(better);
    }
    return {};
}

QString exactTerm(Subject subject, const QString &value)
{
    return keyOf(subject) + '=' + quoted(value);
}

bool hasTerm(const QString &query, const QString &term)
{
    const QueryTerm wanted = Query::parse(term).terms.at(0);
    return std::ranges::any_of(Query::parse(query).terms, [&](const QueryTerm &own) {
        return meansTheSame(own, wanted) && own.negated == wanted.negated;
    });
}

QString toggleTerm(const QString &query, const QString &term)
{
    const QueryTerm wanted = Query::parse(term).terms.at(0);
    const QString rest =
        without(query, [&](const QueryTerm &own) { return meansTheSame(own, wanted); });
    return hasTerm(query, term) ? rest : joined(rest, term);
}

QString narrowTo(const QString &query, const QString &terms)
{
    const Query added = Query::parse(terms);
    const auto isReplaced = [&](const QueryTerm &own) {
        return std::ranges::any_of(added.terms, [&](const QueryTerm &term) {
            return meansTheSame(own, term) || own.isAlternativeTo(term);
        });
    };
    return joined(without(query, isReplaced), terms);
}

QString withSizes(const QString &query, const QString &terms)
{
    return joined(without(query, isExactSize), terms);
}

Query withoutChoices(Query query, Subject subject)
{
    std::erase_if(query.terms,
                  [&](const QueryTerm &term) { return term.subject == subject && term.exact; });
    return query;
}

Completions completionsAt(const Catalog &catalog, const QString &query, qsizetype cursor)
{
    static const QRegularExpression upToCursor(
        R"re(\A(?:(?:[^\s"]|"[^"]*")*+\s+)*+-?((\w*)(?:(:?[<>]=?|[:=])(?:"([^"]*)|([^\s"]*)))?)\z)re");
    const QRegularExpressionMatch match = upToCursor.match(query.left(cursor));
    const bool withinTerm = cursor < query.size() && !query[cursor].isSpace();
    if (!match.hasMatch() || withinTerm)
        return {};
    Completions result{match.capturedStart(1), match.capturedLength(1)};
    const QString key = match.captured(2);
    Query others = Query::parse(query.left(result.start) + "\"\"" + query.mid(cursor));
    std::erase_if(others.terms, [&](const QueryTerm &term) {
        return term.isAlternativeTo({.subject = subjectOf(key), .exact = true, .text = key});
    });
    const Rows rows = filterRows(catalog, others);
    if (match.capturedLength(3) == 0)
        addKeys(result, catalog, rows, key);
    else
        addValues(result, catalog, rows, key, match.captured(3),
                  match.captured(4) + match.captured(5));
    constexpr std::size_t most = 200;
    result.items.resize(std::min(result.items.size(), most));
    return result;
}

} // namespace ks
