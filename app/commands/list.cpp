#include "app/commands/commands.h"

#include "models/base/text.h"
#include "models/catalog/query/query.h"
#include "models/catalog/query/shape_search.h"
#include "models/present/run_tables.h"

#include <limits>

namespace ks::app {
namespace {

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
    const InputCommandLine line(
        arguments, Text::tr("Lists runs with their ranks."), "[PATH...]",
        {CommandLine::queryOption(),
         {"sort", Text::tr("A key of the JSON output, or latency. A leading - reverses."), "FIELD"},
         {"nearest",
          Text::tr("Take axis terms with = as wishes, and list the closest runs first.")},
         {"limit", Text::tr("At most this many runs."), "N"},
         CommandLine::formatOption()});
    checkQuery(line);
    const Query query = Query::parse(line.values("query").join(' '));
    if (line.has("nearest") && std::ranges::none_of(query.terms, isExactSize))
        throw Exit{WrongUsage, Text::tr("--nearest needs a query with sizes, such as m=1000.")};
    const std::optional<int> limit = line.number("limit", 0, std::numeric_limits<int>::max());
    const bool descending = line.value("sort").startsWith('-');
    const Field *field =
        line.has("sort") ? &sortField(line.value("sort").mid(descending ? 1 : 0)) : nullptr;

    const bool needsEngines =
        line.format() != OutputFormat::Table || field == fieldNamed("engines") ||
        std::ranges::count(query.terms, QueryTerm::Subject::Engine, &QueryTerm::subject) > 0;
    const Inputs inputs(line, line.paths(), {.needsEngines = needsEngines});
    inputs.sayDiagnostics();
    const Catalog &catalog = *inputs.catalog();
    const NearRuns near = line.has("nearest") ? nearestRuns(catalog, query) : NearRuns();
    Rows rows = line.has("nearest") ? near.rows : queryRows(line, catalog);
    if (rows.empty() && !line.has("nearest") && !nearestShapes(catalog, query, 1).empty())
        say(Text::tr("No run has these sizes. --nearest lists the closest."));
    if (field)
        sortRows(catalog, rows, *field, descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    if (limit)
        rows.resize(std::min<std::size_t>(rows.size(), *limit));
    Table table = runTable(catalog, rows, line.format());
    if (line.has("nearest")) {
        const bool forScripts = isForScripts(line.format());
        table.columns.push_back({forScripts ? "distance" : Text::tr("Distance"), true});
        table.row = [&, forScripts, others = table.row](std::size_t row) {
            std::vector<FieldValue> cells = others(row);
            const double distance = near.distanceOf(catalog, rows[row]);
            cells.push_back(forScripts ? FieldValue(distance) : QString::number(distance, 'f', 3));
            return cells;
        };
    }
    writeTable(out(), table, line.format());
    return inputs.status();
}

} // namespace ks::app
