#pragma once

// Changes to a query's text that leave the rest of it as the user typed it.

#include "models/catalog/query/facets.h"

namespace ks {

/// Returns the term that matches exactly this value, such as `gpu="NVIDIA B200"`.
QString exactTerm(QueryTerm::Subject subject, const QString &value);

bool hasTerm(const QString &query, const QString &term);
/// Takes the term out if it is there, and otherwise adds it in place of its negation.
QString toggleTerm(const QString &query, const QString &term);
/// Adds the terms in place of the alternatives that the query had for their keys.
QString narrowTo(const QString &query, const QString &terms);
/// Adds `terms` in place of the query's terms that give an axis a size with `=`.
QString withSizes(const QString &query, const QString &terms);
/// Removes the exact terms for one key. A facet counts its values over the resulting query.
Query withoutChoices(Query query, QueryTerm::Subject subject);

/// Names the first term that no loaded run matches, with what may have been meant. Returns an empty
/// string if each term matches some run.
QString adviceOn(const Catalog &catalog, const QString &query);

struct Completions {
    struct Item {
        QString text;
        std::int64_t runs = 0; ///< The runs with this value that also match the other terms.
    };

    qsizetype start = 0, length = 0; ///< What an item replaces.
    std::vector<Item> items;
};
/// Suggests keys and axes for the word that is being typed, or values after a key.
Completions completionsAt(const Catalog &catalog, const QString &query, qsizetype cursor);

} // namespace ks
