#include "models/present/table.h"

#include "cuda/recipe/graph.h"
#include "models/manifest/scalars.h"
#include "models/present/format.h"
#include "models/text.h"

#include <QRegularExpression>
#include <cmath>

namespace ks {
namespace {

QString plainText(const FieldValue &value, const QString &unknown)
{
    return std::visit(Overloaded{[&](std::monostate) { return unknown; },
                                 [](const QString &text) { return text; },
                                 [](const QStringList &list) { return list.join(' '); },
                                 [&](auto) { return toQString(toJson(value)); }},
                      value);
}

QString csvCell(const FieldValue &value)
{
    static const QRegularExpression formula(R"(^[=+\-@\t\r])");
    static const QRegularExpression special("[\",\r\n]");
    QString text = plainText(value, {});
    // A spreadsheet would run it.
    if (std::holds_alternative<QString>(value) && text.contains(formula))
        text.prepend('\'');
    return text.contains(special) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString markdownCell(const FieldValue &value)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|&~$]))");
    return printable(plainText(value, QString::fromUtf16(unknownMark))).replace(markup, R"(\\1)");
}

/// Row -1 is the header.
template <typename Cell> QStringList cellsOf(const Table &table, std::ptrdiff_t row, Cell format)
{
    QStringList cells;
    for (std::size_t column = 0; column < table.columns.size(); ++column)
        cells << format(row < 0 ? table.columns[column].name : table.cell(row, column));
    return cells;
}

void writeAligned(QTextStream &out, const Table &table)
{
    const auto text = [](const FieldValue &value) {
        return printable(plainText(value, QString::fromUtf16(unknownMark)));
    };
    const auto rows = static_cast<std::ptrdiff_t>(table.rowCount);
    std::vector<qsizetype> widths(table.columns.size(), 0);
    for (std::ptrdiff_t row = -1; row < rows; ++row) {
        const QStringList cells = cellsOf(table, row, text);
        for (qsizetype i = 0; i < cells.size(); ++i)
            widths[i] = std::max(widths[i], cells[i].size());
    }
    for (std::ptrdiff_t row = -1; row < rows; ++row) {
        QStringList cells = cellsOf(table, row, text);
        while (!cells.isEmpty() && cells.last().isEmpty())
            cells.removeLast();
        for (qsizetype i = 0; i < cells.size(); ++i) {
            if (table.columns[i].alignRight)
                cells[i] = cells[i].rightJustified(widths[i]);
            else if (i + 1 < cells.size())
                cells[i] = cells[i].leftJustified(widths[i]);
        }
        out << cells.join("  ") << '\n';
    }
}

void writeJson(QTextStream &out, const Table &table)
{
    out << '[';
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        std::string line = row == 0 ? "\n{" : ",\n{";
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            line += (column == 0 ? "" : ",") + toJson(table.columns[column].name) + ':' +
                    toJson(table.cell(row, column));
        }
        out << toQString(line) << '}';
    }
    out << (table.rowCount == 0 ? "]\n" : "\n]\n");
}

void writeMarkdown(QTextStream &out, const Table &table)
{
    out << "| " << cellsOf(table, -1, markdownCell).join(" | ") << " |\n|";
    for (const Table::Column &column : table.columns)
        out << (column.alignRight ? "---:|" : "---|");
    out << '\n';
    for (std::ptrdiff_t row = 0; std::cmp_less(row, table.rowCount); ++row)
        out << "| " << cellsOf(table, row, markdownCell).join(" | ") << " |\n";
}

} // namespace

Table Table::of(std::vector<Column> columns, std::vector<std::vector<FieldValue>> rows)
{
    const std::size_t count = rows.size();
    return {std::move(columns), count,
            [rows = std::move(rows)](std::size_t row, std::size_t column) {
                return rows[row][column];
            }};
}

void writeTable(QTextStream &out, const Table &table, OutputFormat format)
{
    switch (format) {
    case OutputFormat::Table: writeAligned(out, table); break;
    case OutputFormat::Json: writeJson(out, table); break;
    case OutputFormat::Markdown: writeMarkdown(out, table); break;
    case OutputFormat::Csv:
        for (std::ptrdiff_t row = -1; std::cmp_less(row, table.rowCount); ++row)
            out << cellsOf(table, row, csvCell).join(',') << '\n';
        break;
    }
}

QString printable(QString text)
{
    for (QChar &c : text) {
        const char16_t code = c.unicode();
        const bool reordersText =
            (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        if (c.category() == QChar::Other_Control || reordersText)
            c = c.isSpace() ? QChar(' ') : QChar(QChar::ReplacementCharacter);
    }
    return text;
}

std::string toJson(const FieldValue &value)
{
    std::string json;
    std::visit(Overloaded{
                   [&](std::monostate) { json = "null"; },
                   [&](const QString &text) { appendCanonicalText(json, text.toStdString()); },
                   [&](double number) {
                       if (std::isfinite(number))
                           appendCanonicalNumber(json, number);
                       else
                           json = "null";
                   },
                   [&](std::int64_t number) { json = std::to_string(number); },
                   [&](const QStringList &list) {
                       for (const QString &item : list)
                           json += (json.empty() ? "" : ",") + toJson(item);
                       json = '[' + json + ']';
                   },
               },
               value);
    return json;
}

} // namespace ks
