#pragma once

// The properties of a run that lists show and sort by.

#include "models/catalog/run.h"

#include <variant>

namespace ks {

/// std::monostate stands for an unknown value.
using FieldValue = std::variant<std::monostate, QString, QStringList, double, std::int64_t, bool>;

struct Field {
    const char *key; ///< The name in JSON and CSV, and for `--sort`.
    /// `pooled` returns text from the catalog's pool, which sorts without being converted.
    StringId (*pooled)(const Run &) = nullptr;
    FieldValue (*computed)(const Run &) = nullptr;
    // `kind` and `number` are optional, and save a sort from computing text for each row. `kind`
    // returns a small number that is equal only for runs with equal values.
    std::uint32_t (*kind)(const Run &) = nullptr;
    /// `number` returns a number that sorts as the value does, or NaN for unknown.
    double (*number)(const Run &) = nullptr;
    StringPool Catalog::*pool = &Catalog::strings;

    FieldValue valueOf(const Run &run) const;
};

/// Returns the fields in the order of `list --format json`.
std::span<const Field> runFields();
/// Finds one of runFields(), or `latency` (the primary value in nanoseconds), or `maker` (the
/// author, or else the project). Returns null for an unknown key.
const Field *fieldNamed(std::string_view key);

/// The sort is stable, and unknown values come last in either direction.
void sortRows(const Catalog &catalog, Rows &rows, const Field &field, Qt::SortOrder order);

} // namespace ks
