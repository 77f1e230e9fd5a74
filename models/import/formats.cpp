#include "models/import/formats.h"

#include "models/import/bundle_extras.h"
#include "models/import/catalog_rows.h"
#include "models/import/kernelbench_timings.h"
#include "models/import/run_page.h"
#include "models/import/submission.h"
#include "models/import/yaml_text.h"

namespace ks {
namespace {

using Reader = void (*)(Collector &, JsonValue);

/// Null for JSON that is none of ours.
Reader readerFor(JsonValue value)
{
    if (value["table"].isText() && value["row"].isObject())
        return [](Collector &to, JsonValue v) { readCatalogRow(to, v["table"].text(), v["row"]); };
    if (value["run"]["spec"].exists() || value["run"]["apiVersion"].exists())
        return readBundle;
    if (isSubmission(value))
        return readSubmission;
    if (value["apiVersion"].text().starts_with("kernelindex."))
        return [](Collector &to, JsonValue v) { to.add(v, {}); };
    if (kernelbench::isTimingFile(value))
        return kernelbench::readTimingFile;
    return nullptr;
}

void readValue(Collector &collector, JsonValue value)
{
    if (!value.exists())
        return;
    const Reader reader = readerFor(value);
    if (!reader) {
        collector.findings().foreignLines.push_back(collector.line());
        return;
    }
    ++collector.findings().recognised;
    if (value["apiVersion"].exists() || collector.hasDistinctKeys(value, {}))
        reader(collector, value);
}

void readYaml(Collector &collector, TextPiece piece)
{
    const YamlDocuments yaml = yamlAsJson(piece.text);
    for (const YamlDocuments::Document &document : yaml.documents)
        readValue(collector, collector.parse({document.json, document.line}));
    if (const std::optional<SyntaxError> &error = yaml.error) {
        ++collector.findings().recognised;
        collector.setLine(error->line);
        collector.report(Severity::Error, {}, error->cause);
    }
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
        readValue(collector, value);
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
    if (isJson)
        return Layout::JsonDocument;
    return looksLikeOurYaml(start) ? Layout::Yaml : Layout::Unknown;
}

Findings readText(Layout layout, TextPiece piece, const ReadContext &context)
{
    Collector collector(context);
    switch (layout) {
    case Layout::JsonLines:
    case Layout::JsonDocument: readValues(collector, piece); break;
    case Layout::RunPage: readRunPages(collector, piece); break;
    case Layout::Yaml: readYaml(collector, piece); break;
    case Layout::Unknown: break;
    }
    collector.batch().texts.flush();
    return std::move(collector.findings());
}

} // namespace ks
