// Google Benchmark's CSV, rewritten as its JSON so that both give the same runs.

#include "models/import/readers.h"

#include "models/base/text.h"
#include "models/import/collect/figures.h"
#include "models/import/google_benchmark/runs.h"
#include "models/import/text/csv_table.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace ks::google {
namespace {

using nlohmann::json;

bool isOfBenchmarks(const CsvTable &table)
{
    return table.has("name") && table.has("iterations") && table.has("realtime") &&
           table.has("timeunit");
}

/// Adds a line from above the header to the context. Returns false if it is no context line.
bool addToContext(json &context, std::string_view text)
{
    static const QRegularExpression padding(R"(^[\s"]+|[\s",;]+$)");
    static const QRegularExpression cpus(R"(^Run on \((\d+) X )");
    static const QRegularExpression cache(R"(^L(\d) \w+ (\d{1,9}) ?K(iB)?)");
    static const QRegularExpression other(R"(^(CPU Caches:|Load Average:|\*\*\*WARNING))");
    const QString line = toQString(text.substr(0, 4096)).remove(padding);
    if (line.startsWith("Running "))
        context["executable"] = line.section(' ', 1).toStdString();
    else if (const QRegularExpressionMatch count = cpus.match(line); count.hasMatch())
        context["num_cpus"] = count.captured(1).toInt();
    else if (const QRegularExpressionMatch size = cache.match(line); size.hasMatch())
        context["caches"].push_back(
            {{"level", size.captured(1).toInt()}, {"size", size.captured(2).toLongLong() * 1024}});
    else if (line.startsWith("20") && timeIn(line).isValid())
        context = {{"date", line.toStdString()}};
    else
        return line.contains(other);
    return true;
}

json rowOf(const CsvTable &table)
{
    const QString name = table.required(table.column("name"));
    const QString unit = table.cell(table.column("timeunit"));
    json row = {{"name", name.toStdString()}};
    if (const QString error = table.cell(table.column("erroroccurred")).toLower();
        !error.isEmpty()) {
        const bool failed = error == "true";
        row[failed ? "error_occurred" : "skipped"] = true;
        row[failed ? "error_message" : "skip_message"] =
            table.cell(table.column("errormessage")).toStdString();
        return row;
    }
    if (table.cell(table.column("iterations")).isEmpty() &&
        (name.endsWith("_BigO") || name.endsWith("_RMS")))
        return {{"name", name.toStdString()}, {"big_o", unit.toStdString()}};
    // Only the coefficient of variation has no unit.
    const qsizetype time = table.column("realtime");
    table.required(time);
    if (!name.endsWith("_cv") || !unit.isEmpty()) {
        table.time(time, unit);
        row["time_unit"] = unit.toStdString();
    }
    for (qsizetype i = 0; i < table.headings().size(); ++i) {
        static const QStringList texts = {"name", "timeunit", "label", "erroroccurred",
                                          "errormessage"};
        static const QStringList own = {"iterations", "realtime", "cputime", "bytespersecond",
                                        "itemspersecond"};
        const QString column = CsvTable::nameIn(table.headings()[i]);
        const QString key = own.contains(column) ? table.headings()[i].toLower().replace(' ', '_')
                                                 : table.headings()[i];
        if (!texts.contains(column) && !table.cell(i).isEmpty() &&
            !row.contains(key.toStdString())) {
            const std::optional<double> figure = table.number(i);
            row[key.toStdString()] = figure ? json(*figure) : json();
        }
    }
    // In an aggregate's row, `iterations` counts the repetitions.
    row["repetitions"] = row.value("iterations", json());
    return row;
}

/// Reads from after a header up to the context or the header of a later run of the program.
void readOneTable(Collector &collector, CsvTable &table, TextPiece &rest, const json &context)
{
    const TextPiece first = rest;
    for (json next; !rest.text.empty(); rest.takeLine()) {
        const std::string_view line = TextPiece(rest).takeLine().text;
        if (TextPiece from = rest;
            addToContext(next, line) || (line.find("iterations") != std::string_view::npos &&
                                         CsvTable::startingAt(from, isOfBenchmarks)))
            break;
    }
    const TextPiece rows{first.text.substr(0, first.text.size() - rest.text.size()), first.line};
    // A row that failed has no cells for the counters.
    table.leastCells = table.column("errormessage") + 1;
    table.forEachRow(rows, collector, CsvTable::Faults::Ignored, [&] {
        table.formats.noteNumber(table.cell(table.column("realtime")));
        table.formats.noteNumber(table.cell(table.column("cputime")));
    });
    json document = {{"context", context}, {"benchmarks", json::array()}};
    table.forEachRow(rows, collector, CsvTable::Faults::Reported, [&] {
        // Before version 1.8.4, the coefficient of variation was scaled as if it were a time.
        const json row = rowOf(table);
        const std::string name = row["name"];
        const json &known = document["benchmarks"];
        const bool isScaled = name.ends_with("_cv") && row.contains("time_unit") &&
                              !known.empty() &&
                              known.back()["name"].get<std::string>().ends_with("_stddev");
        if (!isScaled)
            document["benchmarks"].push_back(row);
    });
    collector.setLine(table.line());
    JsonParser parser;
    readRewrittenTable(collector, parser.parse(document.dump()));
}

} // namespace

bool isTable(std::string_view start)
{
    TextPiece top{start.substr(0, 65'536)};
    return CsvTable::find(top, QLatin1String("iterations"), isOfBenchmarks).has_value();
}

void readTable(Collector &collector, TextPiece piece)
{
    json context = json::object();
    while (!piece.text.empty() && !collector.hasTooManyFaults()) {
        if (std::optional<CsvTable> table = CsvTable::startingAt(piece, isOfBenchmarks)) {
            ++collector.result().recognised;
            readOneTable(collector, *table, piece, std::exchange(context, json::object()));
        } else {
            addToContext(context, piece.takeLine().text);
        }
    }
}

} // namespace ks::google
