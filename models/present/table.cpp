#include "models/present/table.h"

#include "cuda/recipe/graph/graph.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/manifest/scalars.h"

#include <QRegularExpression>
#include <cmath>
#include <nlohmann/json.hpp>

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

QString spreadsheetCell(const FieldValue &value, bool oneLine)
{
    static const QRegularExpression formula(R"(^(\s*[=+\-@]|[\t\r]))");
    static const QRegularExpression special("[\",\r\n]");
    QString text = plainText(value, {});
    const bool isFormula = text.contains(formula);
    for (QChar &c : text) {
        if (isControl(c) && (oneLine || (c != '\n' && c != '\t')))
            c = printable(c).front();
    }
    // A spreadsheet would run text that looks like a formula, so that gets an apostrophe.
    const bool isNumber =
        std::holds_alternative<double>(value) || std::holds_alternative<std::int64_t>(value);
    if (!isNumber && isFormula)
        text.prepend('\'');
    const bool needsQuotes = oneLine ? text.startsWith('"') : text.contains(special);
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString markdownCell(const FieldValue &value)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|&~$]))");
    return toText(value).replace(markup, R"(\\1)");
}

/// Row -1 is the header.
template <typename Cell> QStringList cellsOf(const Table &table, std::ptrdiff_t row, Cell format)
{
    QStringList cells;
    if (row < 0) {
        for (const Table::Column &column : table.columns)
            cells << format(column.name);
    } else {
        for (const FieldValue &value : table.row(row))
            cells << format(value);
    }
    return cells;
}

/// A terminal gives a Chinese character two columns.
qsizetype columnsOf(const QString &text)
{
    const auto isWide = [](QChar c) {
        return c.script() == QChar::Script_Han ||
               (c.unicode() >= 0x3000 && c.unicode() <= 0x30ff) ||
               (c.unicode() >= 0xff01 && c.unicode() <= 0xff60);
    };
    return text.size() + std::ranges::count_if(text, isWide);
}

void writeAligned(QTextStream &out, const Table &table)
{
    const auto rows = static_cast<std::ptrdiff_t>(table.rowCount);
    std::vector<qsizetype> widths(table.columns.size(), 0);
    for (std::ptrdiff_t row = -1; row < rows; ++row) {
        const QStringList cells = cellsOf(table, row, toText);
        for (qsizetype i = 0; i < cells.size(); ++i)
            widths[i] = std::max(widths[i], columnsOf(cells[i]));
    }
    for (std::ptrdiff_t row = -1; row < rows; ++row) {
        QStringList cells = cellsOf(table, row, toText);
        while (!cells.isEmpty() && cells.last().isEmpty())
            cells.removeLast();
        for (qsizetype i = 0; i < cells.size(); ++i) {
            const QString padding(widths[i] - columnsOf(cells[i]), ' ');
            if (table.columns[i].alignRight)
                cells[i].prepend(padding);
            else if (i + 1 < cells.size())
                cells[i].append(padding);
        }
        out << cells.join("  ") << '\n';
    }
}

void writeJson(QTextStream &out, const Table &table)
{
    out << '[';
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        const std::vector<FieldValue> cells = table.row(row);
        std::string line = row == 0 ? "\n{" : ",\n{";
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            line += (column == 0 ? "" : ",") + toJson(table.columns[column].name) + ':' +
                    toJson(cells[column]);
        }
        out << printableJson(toQString(line)) << '}';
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

void writeHtml(QTextStream &out, const Table &table)
{
    out << "<table>\n";
    for (std::ptrdiff_t row = -1; std::cmp_less(row, table.rowCount); ++row) {
        const char *tag = row < 0 ? "th" : "td";
        const QStringList cells = cellsOf(table, row, toText);
        out << "<tr>";
        for (qsizetype i = 0; i < cells.size(); ++i) {
            out << '<' << tag << (table.columns[i].alignRight ? " class=\"number\">" : ">")
                << cells[i].toHtmlEscaped() << "</" << tag << '>';
        }
        out << "</tr>\n";
    }
    out << "</table>\n";
}

void writeSeparated(QTextStream &out, const Table &table, char separator)
{
    const auto cell = [&](const FieldValue &value) {
        return spreadsheetCell(value, separator == '\t');
    };
    for (std::ptrdiff_t row = -1; std::cmp_less(row, table.rowCount); ++row)
        out << cellsOf(table, row, cell).join(separator) << '\n';
}

} // namespace

Table Table::of(std::vector<Column> columns, std::vector<std::vector<FieldValue>> rows)
{
    const std::size_t count = rows.size();
    return {std::move(columns), count,
            [rows = std::move(rows)](std::size_t row) { return rows[row]; }};
}

Table tableOfObjects(const std::vector<Table::Column> &columns,
                     const nlohmann::ordered_json &objects)
{
    return {columns, objects.size(), [&objects, columns](std::size_t row) {
                std::vector<FieldValue> cells;
                for (const Table::Column &column : columns) {
                    const auto value =
                        objects[row].value(column.name.toStdString(), nlohmann::ordered_json());
                    if (value.is_null())
                        cells.emplace_back();
                    else if (value.is_number())
                        cells.emplace_back(value.get<double>());
                    else
                        cells.emplace_back(
                            toQString(value.is_string() ? value.get<std::string>() : value.dump()));
                }
                return cells;
            }};
}

void writeTable(QTextStream &out, const Table &table, OutputFormat format)
{
    switch (format) {
    case OutputFormat::Table: writeAligned(out, table); break;
    case OutputFormat::Json: writeJson(out, table); break;
    case OutputFormat::Markdown: writeMarkdown(out, table); break;
    case OutputFormat::Html: writeHtml(out, table); break;
    case OutputFormat::Csv: writeSeparated(out, table, ','); break;
    case OutputFormat::Tsv: writeSeparated(out, table, '\t'); break;
    }
}

QString toText(const FieldValue &value)
{
    return printable(plainText(value, QString::fromUtf16(unknownMark)));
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
                   [&](bool holds) { json = holds ? "true" : "false"; },
                   [&](const QStringList &list) {
                       for (const QString &item : list)
                           json += (json.empty() ? "" : ",") + toJson(item);
                       json = '[' + json + ']';
                   },
               },
               value);
    return json;
}

FieldValue textOrNone(const QString &text)
{
    return text.isEmpty() ? FieldValue() : text;
}

} // namespace ks
