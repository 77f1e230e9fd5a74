#include "models/import/loader/formats.h"

#include "models/base/text.h"
#include "models/import/loader/json_reader.h"
#include "models/import/readers.h"
#include "models/import/text/byte_stream.h"
#include "models/import/text/saved_text.h"
#include "models/import/text/yaml_text.h"

namespace ks {
namespace {

/// Returns whether a text has one record a line. A first line that is damaged must not cost the
/// others, so a later record decides as well.
bool hasJsonLines(TextPiece rest)
{
    constexpr int linesToTry = 20;
    if (ValueSplitter values(rest); values.advance() && values.inArray())
        return false;
    Collector collector({});
    for (int i = 0; i < linesToTry && !rest.text.empty(); ++i) {
        const TextPiece line = rest.takeLine();
        const JsonValue value = line.text.starts_with('{') ? collector.tryParse(line) : JsonValue();
        if (value.exists() && (i == 0 || JsonReader::knows(value)))
            return true;
    }
    return false;
}

/// Returns whether a text starts as an object does, or as a list of them. `[info] ready` does not.
bool startsAsJson(std::string_view text)
{
    const std::size_t brace = text.find_first_not_of("[ \t\r\n");
    if (brace == std::string_view::npos || text[brace] != '{')
        return false;
    const std::size_t next = text.find_first_not_of(jsonSpace, brace + 1);
    return next != std::string_view::npos && text[next] == '"';
}

/// Returns whether a text starts with a whole line of JSON in no known format, as a log does.
bool startsWithLogLine(TextPiece text)
{
    Collector parser({});
    const JsonValue value = parser.tryParse(text.takeLine());
    return value.isObject() && !JsonReader::knows(value);
}

/// Google Benchmark prints its JSON among whatever else the program prints.
bool isBenchmarkOutput(std::string_view text)
{
    const bool hasBanner = !startsAsJson(text) || startsWithLogLine({text.substr(0, 4096)});
    const std::size_t start =
        google::findResultFile(text.substr(0, hasBanner ? limits::mebibyte : 2048));
    return start != std::string_view::npos && (hasBanner || start == 0);
}

void readBenchmarkOutput(Collector &collector, TextPiece rest)
{
    JsonReader reader(collector);
    while (!collector.hasTooManyFaults()) {
        rest = rest.from(rest.text.find_first_not_of(jsonSpace));
        if (rest.text.empty())
            break;
        TextPiece afterLine = rest;
        const TextPiece line = afterLine.takeLine();
        if (startsAsJson(rest.text) && !startsWithLogLine(line)) {
            const std::size_t length = lengthOfValue(rest.text);
            reader.readValues({rest.text.substr(0, length), rest.line});
            rest = rest.from(length);
        } else {
            // The JSON may start on the banner's line, if the banner lacks a newline.
            const std::size_t start =
                google::findResultFile(rest.text.substr(0, line.text.size() + 2048));
            rest = start > 0 && start < line.text.size() ? rest.from(start) : afterLine;
        }
    }
}

void readYaml(Collector &collector, TextPiece piece)
{
    JsonReader reader(collector);
    forEachYamlDocument(
        piece,
        [&](TextPiece json) {
            reader.readDocument(json);
            return !collector.hasTooManyFaults();
        },
        [&](const SyntaxError &error) {
            ++collector.result().recognised;
            collector.setLine(error.line);
            collector.report(Severity::Error, {}, error.cause);
        });
}

void readJson(Collector &collector, TextPiece piece)
{
    JsonReader(collector).readValues(piece);
}

void readFencedBlocks(Collector &collector, TextPiece piece);

constexpr TextFormat benchmarkOutput = {isBenchmarkOutput, readBenchmarkOutput};
constexpr TextFormat jsonLines = {[](std::string_view text) { return hasJsonLines({text}); },
                                  readJson, true};
constexpr TextFormat markdown = {nullptr, readFencedBlocks};
constexpr TextFormat pytorchTrace = {.matches = profilers::isTrace, .start = profilers::startTrace};

/// The first format that matches a file's first mebibyte reads it. The JSON formats are listed in
/// json_reader.cpp.
constexpr auto textFormats = std::to_array<TextFormat>({
    {isHtml, readHtmlPage},
    {isRunPage, readRunPages},
    {startsAsJson, readJson},
    {liger::isTable, liger::readTable},
    {nvbench::isTable, nvbench::readTable},
    {google::isTable, google::readTable},
    {.matches = profilers::hasTable, .start = profilers::startTables},

    {[](std::string_view top) { return top.starts_with('[') || top.starts_with('{'); }, readJson},
    {looksLikeOurYaml, readYaml},
});

const TextFormat *formatOfBareText(std::string_view start)
{
    start.remove_prefix(std::min(start.find_first_not_of(jsonSpace), start.size()));
    // The last two formats need whole lines, however long.
    for (const TextFormat *format : {&pytorchTrace, &benchmarkOutput, &jsonLines}) {
        if (format->matches(start))
            return format;
    }
    std::string_view top = start.substr(0, limits::mebibyte);
    // Git's marker is the first line where a whole document is in conflict.
    if (top.starts_with("<<<<<<<"))
        top.remove_prefix(top.find('\n') + 1);
    const auto *found = std::ranges::find_if(
        textFormats, [&](const TextFormat &format) { return format.matches(top); });
    return found == textFormats.end() ? nullptr : found;
}

void readFencedBlocks(Collector &collector, TextPiece piece)
{
    for (TextPiece block : fencedBlocks(piece)) {
        const TextFormat *format = formatOfBareText(block.text);
        if (format && format->read) {
            format->read(collector, block);
        } else if (format) {
            const std::unique_ptr<PieceReader> reader = format->start(collector);
            reader->read(block, true);
            reader->finish();
        }
    }
}

void cleanUpText(Collector &collector, const TextFormat &format, std::string &text, qint64 line)
{
    for (const qint64 undecodable : replaceUndecodable(text)) {
        collector.setLine(line + undecodable);
        collector.report(
            Severity::Warning, {},
            Text::tr("a byte here is not UTF-8, and is replaced; save the file as UTF-8"));
    }
    for (const qint64 marker : blankConflictMarkers(text, format.hasRecordPerLine)) {
        collector.setLine(line + marker);
        collector.report(Severity::Warning, {},
                         Text::tr("a merge-conflict marker; the lines of both sides are read"));
    }
}

} // namespace

const TextFormat *detectFormat(std::string_view start)
{
    const TextFormat *bare = formatOfBareText(start);
    // A page's notes may have fences of their own.
    const bool isPage = bare && bare->read == readRunPages;
    return !isPage && !fencedBlocks({start.substr(0, limits::mebibyte)}).empty() ? &markdown : bare;
}

ReadResult readText(const TextFormat *format, std::string text, qint64 line,
                    const ReadContext &context)
{
    if (format && format->start) {
        PiecewiseFile file(*format, context);
        file.line = line;
        file.read(text, true);
        return file.finish();
    }
    Collector collector(context);
    try {
        if (format) {
            cleanUpText(collector, *format, text, line);
            collector.setWholeText(text);
            format->read(collector, {text, line});
        }
        if (!collector.result().isJson && collector.result().recognised == 0)
            collector.result().advice = whyUnreadable(text);
        collector.batch().texts.flush();
    } catch (const ReadError &error) {
        collector.report(Severity::Error, {}, error.cause);
    } catch (const std::bad_alloc &) {
        collector.result() = {.recognised = 1, .outOfMemory = true};
        collector.setLine(line);
        collector.report(Severity::Error, {}, Text::tr("there is too little memory to read this"));
    }
    return std::move(collector.result());
}

const TextFormat *detectEndlessFormat(std::string_view start)
{
    return pytorchTrace.matches(start) ? &pytorchTrace : nullptr;
}

PiecewiseFile::PiecewiseFile(const TextFormat &format, const ReadContext &context)
    : m_format(format), m_collector(context), m_reader(format.start(m_collector))
{
}

bool PiecewiseFile::read(std::string &text, bool isEnd)
{
    if (!m_reader)
        return false;
    // The text is cut at a line's end, or else after a brace, so no character is split.
    std::size_t end = isEnd ? text.size() : text.rfind('\n') + 1;
    if (end == 0)
        end = text.rfind('}') + 1;
    const std::string later = text.substr(end);
    text.resize(end);
    try {
        cleanUpText(m_collector, m_format, text, line);
        TextPiece rest{text, line};
        m_reader->read(rest, isEnd);
        line = rest.line;
        text = std::string(rest.text) + later;
        m_collector.setLine(line);
        if (std::ssize(text) > limits::profileRecordBytes)
            refuse(Text::tr("a row or an event is longer than 16 MiB"));
    } catch (const ReadError &error) {
        refuse(error.cause);
    }
    return m_reader && !m_collector.hasTooManyFaults();
}

void PiecewiseFile::refuse(const QString &cause)
{
    m_reader.reset();
    ++m_collector.result().recognised;
    m_collector.report(Severity::Error, {}, cause);
}

ReadResult PiecewiseFile::finish()
{
    if (m_reader)
        m_reader->finish();
    m_collector.batch().texts.flush();
    return std::move(m_collector.result());
}

} // namespace ks
