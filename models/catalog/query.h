#pragma once

// The query language of the search box and of `--query`; see docs/queries.md.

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
        Rank,
        Latency,
        Axis
    };
    enum class Relation : std::uint8_t { Equal, Less, LessOrEqual, Greater, GreaterOrEqual };

    Subject subject = Subject::Anywhere;
    bool negated = false;
    QString text; ///< What to look for, or the name of an axis.
    Relation relation = Relation::Equal;
    double number = 0; ///< For a latency, in nanoseconds.
};

struct Query {
    std::vector<QueryTerm> terms;
    QString error; ///< Empty where the query is valid.

    static Query parse(const QString &text);
};

/// The runs that match every term, in the catalog's order.
Rows filterRows(const Catalog &catalog, const Query &query);

} // namespace ks
