#include "app/commands.h"

#include "models/present/format.h"
#include "models/text.h"

#include <limits>

namespace ks::app {
namespace {

Table allFields(const Catalog &catalog, const Rows &rows)
{
    Table table{.rowCount = rows.size()};
    for (const Field &field : runFields())
        table.columns.push_back({field.key});
    table.cell = [&](std::size_t row, std::size_t column) {
        return runFields()[column].valueOf({catalog, rows[row]});
    };
    return table;
}

FieldValue readableCell(const Run &run, const QString &column)
{
    if (column == "id")
        return toQString(run.digest().toString()).mid(std::ssize(digestPrefix), 12);
    if (column == "rank")
        return run.rank() == 0 ? FieldValue()
                               : QString("%1/%2").arg(run.rank()).arg(run.group().ranked);
    if (column == "flags")
        return (run.passed() ? QStringList() : QStringList(run.status())) + codesOf(run.flags());
    if (const std::optional<double> value = run.value(); value && column == "value")
        return formatValue(*value, run.metric());
    return fieldNamed(column == "statistic" ? "valueStatistic" : column.toStdString())
        ->valueOf(run);
}

Table forReading(const Catalog &catalog, const Rows &rows)
{
    static const std::vector<Table::Column> columns = {
        {"id"},          {"rank", true}, {"operation"}, {"implementation"}, {"gpu"},
        {"value", true}, {"statistic"},  {"workload"},  {"flags"}};
    return {columns, rows.size(), [&](std::size_t row, std::size_t column) {
                return readableCell({catalog, rows[row]}, columns[column].name);
            }};
}

const Field &sortField(const QString &name)
{
    if (const Field *field = fieldNamed(name.toStdString()))
        return *field;
    QStringList keys = {"latency"};
    for (const Field &field : runFields())
        keys << field.key;
    throw Exit{WrongUsage,
               Text::tr("There is no field \"%1\". The fields are %2.").arg(name, keys.join(", "))};
}

} // namespace

ExitStatus listCommand(const QStringList &arguments)
{
    const CommandLine line(
        arguments, Text::tr("Lists runs with their ranks."), "[PATH...]",
        {CommandLine::queryOption(),
         {"sort", Text::tr("A key of the JSON output, or latency. A leading - reverses."), "FIELD"},
         {"limit", Text::tr("At most this many runs."), "N"},
         CommandLine::formatOption(),
         CommandLine::kernelBenchOption()});
    checkQuery(line);
    const std::optional<int> limit = line.number("limit", 0, std::numeric_limits<int>::max());
    const bool descending = line.value("sort").startsWith('-');
    const Field *field =
        line.has("sort") ? &sortField(line.value("sort").mid(descending ? 1 : 0)) : nullptr;

    const Inputs inputs(line);
    inputs.sayProblems();
    const Catalog &catalog = *inputs.catalog();
    Rows rows = queryRows(line, catalog);
    if (field)
        sortRows(catalog, rows, *field, descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    if (limit)
        rows.resize(std::min<std::size_t>(rows.size(), *limit));
    const bool forScripts =
        line.format() == OutputFormat::Json || line.format() == OutputFormat::Csv;
    writeTable(out(), forScripts ? allFields(catalog, rows) : forReading(catalog, rows),
               line.format());
    return inputs.status();
}

} // namespace ks::app
