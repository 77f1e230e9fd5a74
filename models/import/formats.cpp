#include "models/import/formats.h"

#include "models/import/catalog_rows.h"
#include "models/import/kernelbench_timings.h"
#include "models/import/run_page.h"

namespace ks {
namespace {

using Reader = void (*)(Collector &, JsonValue);

/// Null for JSON that is none of ours.
Reader readerFor(JsonValue value)
{
    if (value["table"].isText() && value["row"].isObject())
        return [](Collector &to, JsonValue v) { readCatalogRow(to, v["table"].text(), v["row"]); };
    if (value["run"]["spec"].exists() || value["run"]["apiVersion"].exists())
        return [](Collector &to, JsonValue v) { to.addBundle(v, {}); };
    if (value["apiVersion"].text().starts_with("kernelindex."))
        return [](Collector &to, JsonValue v) { to.add(v, {}); };
    if (kernelbench::isTimingFile(value))
        return kernelbench::readTimingFile;
    return nullptr;
}

void readValues(Collector &collector, TextPiece piece)
{
    collector.findings().isJson = true;
    for (ValueSplitter values(piece); values.advance();) {
        JsonValue value = values.atLineStart() ? collector.tryParse(values.line()) : JsonValue();
        if (value.isObject())
            values.skipLine();
        else
            value = collector.parse(values.take());
        if (!value.exists())
            continue;
        const Reader reader = readerFor(value);
        if (!reader) {
            collector.findings().foreignLines.push_back(collector.line());
            continue;
        }
        ++collector.findings().recognised;
        if (value["apiVersion"].exists() || collector.hasDistinctKeys(value, {}))
            reader(collector, value);
    }
}

} // namespace

Layout detectLayout(std::string_view start)
{
    constexpr int linesToTry = 20;
    TextPiece rest = TextPiece{start}.from(start.find_first_not_of(jsonSpace));
    const bool isJson = rest.text.starts_with('[') || rest.text.starts_with('{');
    ValueSplitter values(rest);
    const bool isArray = values.advance() && values.inArray();
    // A first line that is damaged must not cost the others, so a later record decides as well.
    JsonParser parser;
    for (int i = 0; i < linesToTry && !isArray && !rest.text.empty(); ++i) {
        const std::string_view line = rest.takeLine().text;
        const JsonValue value = line.starts_with('{') ? parser.parse(line) : JsonValue();
        if (value.exists() && (i == 0 || readerFor(value)))
            return Layout::JsonLines;
    }
    if (isRunPage(start))
        return Layout::RunPage;
    return isJson ? Layout::JsonDocument : Layout::Unknown;
}

Findings readText(Layout layout, TextPiece piece, const ReadContext &context)
{
    Collector collector(context);
    switch (layout) {
    case Layout::JsonLines:
    case Layout::JsonDocument: readValues(collector, piece); break;
    case Layout::RunPage: readRunPages(collector, piece); break;
    case Layout::Unknown: break;
    }
    collector.batch().texts.flush();
    return std::move(collector.findings());
}

} // namespace ks
