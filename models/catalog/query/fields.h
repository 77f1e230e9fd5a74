#pragma once

// The properties of a run that lists show and sort by.

#include "models/catalog/run.h"

#include <variant>

namespace ks {

/// std::monostate is unknown.
using FieldValue = std::variant<std::monostate, QString, QStringList, double, std::int64_t, bool>;

struct Field {
    const char *key; ///< In JSON and CSV, and for `--sort`.
    /// A text that the catalog has pooled, which is sorted without converting it for each row.
    StringId (*pooled)(const Run &) = nullptr;
    FieldValue (*computed)(const Run &) = nullptr;
    // Each of these spares a sort the making of a computed text for each row.
    /// A small number that is equal where the values are.
    std::uint32_t (*kind)(const Run &) = nullptr;
    /// A number in the same order as the values; NaN for unknown.
    double (*number)(const Run &) = nullptr;
    StringPool Catalog::*pool = &Catalog::strings;

    FieldValue valueOf(const Run &run) const;
};

/// In the order of `list --format json`.
std::span<const Field> runFields();
/// Also knows `latency`, the primary value in nanoseconds, and `maker`, the author or else the
/// project. Null for an unknown key.
const Field *fieldNamed(std::string_view key);

/// Stable, and unknown values come last in either direction.
void sortRows(const Catalog &catalog, Rows &rows, const Field &field, Qt::SortOrder order);

} // namespace ks
