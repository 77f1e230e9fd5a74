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
        Parameter, ///< A parameter whose value is a word. The term's text is all of `T=U8`.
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
    qsizetype start = 0, length = 0; ///< The term's place in the query's text.

    /// A run has to match only one of several exact terms for the same key or axis.
    bool isAlternativeTo(const QueryTerm &other) const;
};

QStringList queryKeys();
QString keyOf(QueryTerm::Subject subject);
/// Returns Axis for a word that is not a key.
QueryTerm::Subject subjectOf(const QString &key);

struct Query {
    std::vector<QueryTerm> terms;
    QString error; ///< Empty where the query is valid.
    /// Only rows whose mark is 1 can match. Without marks, all can.
    std::shared_ptr<const std::vector<std::uint8_t>> within;

    /// If `engines` is given, a term that names any other engine is an error.
    static Query parse(const QString &text, const QStringList &engines = {});
};

/// Returns the runs that match every term, in the catalog's order.
Rows filterRows(const Catalog &catalog, const Query &query);

/// Returns the rows whose mark is 1, in the same order. Every other mark must be 0.
Rows markedAmong(const Rows &rows, const std::vector<std::uint8_t> &marks);

} // namespace ks
