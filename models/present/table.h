#pragma once

// Writes rows as an aligned table, JSON, CSV, Markdown, HTML or for the clipboard. Text is escaped
// in each, so that it never becomes markup or a formula.

#include "models/base/printable.h"
#include "models/catalog/query/fields.h"

#include <QTextStream>
#include <nlohmann/json_fwd.hpp>

namespace ks {

enum class OutputFormat : std::uint8_t { Table, Json, Csv, Markdown, Html, Tsv };

constexpr bool isForScripts(OutputFormat format)
{
    return format == OutputFormat::Json || format == OutputFormat::Csv;
}

struct Table {
    struct Column {
        QString name;
        bool alignRight = false;
    };

    std::vector<Column> columns;
    std::size_t rowCount = 0;
    /// Rows are asked for as they are written, so a long list is never held as text.
    std::function<std::vector<FieldValue>(std::size_t)> row;

    static Table of(std::vector<Column> columns, std::vector<std::vector<FieldValue>> rows);
};

/// Makes a row of each object, with the columns' names as its keys. The objects must outlive it.
Table tableOfObjects(const std::vector<Table::Column> &columns,
                     const nlohmann::ordered_json &objects);

void writeTable(QTextStream &out, const Table &table, OutputFormat format);

/// Formats a value for people, with a dash for an unknown one.
QString toText(const FieldValue &value);
std::string toJson(const FieldValue &value);
FieldValue textOrNone(const QString &text);

} // namespace ks
