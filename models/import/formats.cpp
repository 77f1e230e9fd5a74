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

void readValue(Collector &collector, TextPiece piece)
{
    const JsonValue value = collector.parse(piece);
    if (!value.exists())
        return;
    if (const Reader reader = readerFor(value)) {
        ++collector.findings().recognised;
        reader(collector, value);
    } else {
        collector.findings().foreignLines.push_back(piece.line);
    }
}

void readValues(Collector &collector, TextPiece piece)
{
    for (const TextPiece value : splitValues(piece))
        readValue(collector, value);
}

void readLines(Collector &collector, TextPiece piece)
{
    while (!piece.text.empty()) {
        const TextPiece line = piece.takeLine();
        const std::size_t first = line.text.find_first_not_of(jsonSpace);
        if (first == std::string_view::npos)
            continue;
        if (line.text[first] == '[')
            readValues(collector, line);
        else
            readValue(collector, line);
    }
}

} // namespace

Layout detectLayout(std::string_view start)
{
    constexpr int linesToTry = 20;
    TextPiece rest = TextPiece{start}.from(start.find_first_not_of(jsonSpace));
    const bool isArray = rest.text.starts_with('[');
    const bool isJson = isArray || rest.text.starts_with('{');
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
    case Layout::JsonLines: readLines(collector, piece); break;
    case Layout::JsonDocument: readValues(collector, piece); break;
    case Layout::RunPage: readRunPages(collector, piece); break;
    case Layout::Unknown: break;
    }
    collector.batch().texts.flush();
    return std::move(collector.findings());
}

} // namespace ks
