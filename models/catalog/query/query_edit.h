#pragma once

// Changes to a query's text that leave the rest of it as the user typed it.

#include "models/catalog/query/facets.h"

namespace ks {

/// The term that matches exactly this value, such as `gpu="NVIDIA B200"`.
QString exactTerm(QueryTerm::Subject subject, const QString &value);

bool hasTerm(const QString &query, const QString &term);
/// Takes the term out if it is there, and otherwise adds it in place of its negation.
QString toggleTerm(const QString &query, const QString &term);
/// Adds the terms in place of the alternatives that the query had for their keys.
QString narrowTo(const QString &query, const QString &terms);
/// With these terms in place of those that give an axis with `=`.
QString withSizes(const QString &query, const QString &terms);
/// The query without its alternatives for one key: what a facet's counts are taken over.
Query withoutChoices(Query query, QueryTerm::Subject subject);

/// Names the first term that no loaded run matches, with what may have been meant. Empty where
/// each term matches some run.
QString adviceOn(const Catalog &catalog, const QString &query);

struct Completions {
    struct Item {
        QString text;
        std::int64_t runs = 0; ///< With that value, among those that the other terms leave.
    };

    qsizetype start = 0, length = 0; ///< What an item replaces.
    std::vector<Item> items;
};
/// Keys and axes for a word that is being typed, or values after a key.
Completions completionsAt(const Catalog &catalog, const QString &query, qsizetype cursor);

} // namespace ks
