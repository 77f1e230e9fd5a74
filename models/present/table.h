#pragma once

// Writes rows as an aligned table, JSON, CSV or Markdown. Text stays text in each.

#include "models/catalog/fields.h"

#include <QTextStream>

namespace ks {

enum class OutputFormat : std::uint8_t { Table, Json, Csv, Markdown };

struct Table {
    struct Column {
        QString name;
        bool alignRight = false;
    };

    std::vector<Column> columns;
    std::size_t rowCount = 0;
    /// Cells are asked for as they are written, so a long list is never held as text.
    std::function<FieldValue(std::size_t row, std::size_t column)> cell;

    static Table of(std::vector<Column> columns, std::vector<std::vector<FieldValue>> rows);
};

void writeTable(QTextStream &out, const Table &table, OutputFormat format);

/// One line with no control characters, so that a file's text cannot steer a terminal.
QString printable(QString text);
std::string toJson(const FieldValue &value);

} // namespace ks
