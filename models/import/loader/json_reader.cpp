#include "models/import/loader/json_reader.h"

#include "models/base/text.h"
#include "models/import/flashinfer/definitions.h"
#include "models/import/kernelindex/submission.h"
#include "models/import/readers.h"
#include "models/import/text/field_lines.h"

#include <algorithm>

namespace ks {
namespace {

struct JsonFormat {
    bool (*matches)(JsonValue);
    void (*read)(Collector &, JsonValue);
    /// Each record is nested in this many objects and lists. With 0, the whole value is one record.
    std::size_t recordDepth = 0;
    /// This replaces `read` for a format that needs FlashInfer-Bench's definitions.
    void (*readDefined)(Collector &, JsonValue, flashinfer::Definitions &) = nullptr;
};

constexpr std::size_t deepestRecord = 4;

constexpr std::array<JsonFormat, 12> jsonFormats = {{
    {[](JsonValue v) { return v["table"].isText() && v["row"].isObject(); },
     [](Collector &to, JsonValue v) { readCatalogRow(to, v["table"].text(), v["row"]); }},
    {[](JsonValue v) { return v["run"]["spec"].exists() || v["run"]["apiVersion"].exists(); },
     readBundle},
    {[](JsonValue v) { return v["apiVersion"].text().starts_with("kernelindex."); },
     [](Collector &to, JsonValue v) { to.add(v, {}); }},
    {isSubmission, readSubmission, 2},
    {isSiteRecord, readSiteRecord},
    {flashinfer::isTrace, nullptr, 0, flashinfer::readTrace},
    {flashinfer::isDefinition, flashinfer::readDefinition},
    {nvbench::isResultFile, nvbench::readResultFile, deepestRecord},
    {google::isResultFile, google::readResultFile, 2},
    {kernelbench::isSingleEvaluation, kernelbench::readSingleEvaluation},
    {kernelbench::isEvaluation, kernelbench::readEvaluation, 1},
    {kernelbench::isTimingFile, kernelbench::readTimingFile, 2},
}};

/// Returns null for JSON in no known format.
const JsonFormat *formatOf(JsonValue value)
{
    const auto *found = std::ranges::find_if(
        jsonFormats, [&](const JsonFormat &format) { return format.matches(value); });
    return found == jsonFormats.end() ? nullptr : found;
}

} // namespace

bool JsonReader::knows(JsonValue value)
{
    return formatOf(value) != nullptr;
}

void JsonReader::readValues(TextPiece piece)
{
    m_collector.result().isJson = true;
    for (ValueSplitter values(piece); !m_collector.hasTooManyFaults() && values.advance();) {
        const TextPiece line = values.atLineStart() ? values.line() : TextPiece();
        if (const JsonValue value = m_collector.tryParse(line); value.isObject()) {
            values.skipLine();
            read(value, line);
        } else {
            readDocument(values.take());
        }
    }
}

void JsonReader::readDocument(TextPiece piece)
{
    if (const JsonValue value = m_collector.tryParse(piece); value.exists())
        read(value, piece);
    else if (!readWholeRecords(piece))
        m_collector.reportSyntax(piece);
}

void JsonReader::read(JsonValue value, TextPiece piece)
{
    ReadResult &result = m_collector.result();
    result.cutOffAt = 0;
    const JsonFormat *format = formatOf(value);
    if (!format) {
        ++result.faults;
        result.foreignLines.push_back(piece.line);
        return;
    }
    ++result.recognised;
    const std::size_t earlier = result.diagnostics.size();
    if (value["apiVersion"].exists() || m_collector.hasDistinctKeys(value, {})) {
        if (format->read)
            format->read(m_collector, value);
        else
            format->readDefined(m_collector, value, m_definitions);
    }
    findFieldLines(std::span(result.diagnostics).subspan(earlier), piece);
}

/// A record that is cut off is never completed: it would pass for another, with less in it.
bool JsonReader::readWholeRecords(TextPiece cutOff)
{
    const JsonFormat *format =
        formatOf(m_collector.tryParse({closedAt(cutOff.text, deepestRecord), cutOff.line}));
    if (!format || format->recordDepth == 0)
        return false;
    const std::string whole = closedAt(cutOff.text, format->recordDepth);
    const JsonValue value = m_collector.tryParse({whole, cutOff.line});
    if (formatOf(value) != format)
        return false;
    read(value, {whole, cutOff.line});
    m_collector.reportCutOffJson(cutOff.from(cutOff.text.size()).line);
    return true;
}

} // namespace ks
