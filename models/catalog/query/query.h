#pragma once

// The query language of the search box and of `--query`; see docs/browsing.md.

#include "models/catalog/catalog.h"

namespace ks {

struct QueryTerm {
    enum class Subject : std::uint8_t {
        Anywhere,
        Operation,
        Family,
        Implementation,
        Gpu,
        Architecture,
        Dtype,
        Shape,
        Source,
        Status,
        Evidence,
        Flag,
        Engine,
        Author,
        Licence,
        Language,
        Model,
        Has,
        File,
        Parameter, ///< One whose value is a word, as `T=U8`. That is all in the term's text.
        Rank,
        Latency,
        Axis
    };
    enum class Relation : std::uint8_t { Equal, Less, LessOrEqual, Greater, GreaterOrEqual };

    Subject subject = Subject::Anywhere;
    bool negated = false;
    bool exact = false; ///< Written with `=`.
    QString text;       ///< What to look for, or the name of an axis.
    Relation relation = Relation::Equal;
    double number = 0;               ///< For a latency, in nanoseconds.
    qsizetype start = 0, length = 0; ///< In the query's text.

    /// Of several exact terms for one key or axis, a run has to match only one.
    bool isAlternativeTo(const QueryTerm &other) const;
};

QStringList queryKeys();
QString keyOf(QueryTerm::Subject subject);
/// Axis for a word that is no key.
QueryTerm::Subject subjectOf(const QString &key);

struct Query {
    std::vector<QueryTerm> terms;
    QString error; ///< Empty where the query is valid.

    /// With `engines`, the name of any other is an error.
    static Query parse(const QString &text, const QStringList &engines = {});
};

/// The runs that match every term, in the catalog's order.
Rows filterRows(const Catalog &catalog, const Query &query);

/// Those of the rows whose mark is 1 and not 0, in the same order.
Rows markedAmong(const Rows &rows, const std::vector<std::uint8_t> &marks);

} // namespace ks
