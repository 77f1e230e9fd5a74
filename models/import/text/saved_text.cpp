#include "models/import/text/saved_text.h"

#include "models/base/text.h"
#include "models/import/limits.h"

#include <algorithm>
#include <simdjson.h>

namespace ks {
namespace {

bool isUtf8(std::string_view text)
{
    return simdjson::validate_utf8(text.data(), text.size());
}

bool isMarker(std::string_view line, char sign)
{
    constexpr std::size_t length = 7;
    const std::size_t signs = std::min(line.find_first_not_of(sign), line.size());
    return signs == length && (line.size() == length || (sign != '=' && line[length] == ' '));
}

/// Returns the backticks or tildes that start a fence's line, or nothing for any other line.
std::string_view fenceOf(std::string_view line)
{
    constexpr std::size_t deepestIndent = 3;
    line.remove_prefix(std::min({line.find_first_not_of(' '), line.size(), deepestIndent}));
    if (!line.starts_with("```") && !line.starts_with("~~~"))
        return {};
    return line.substr(0, line.find_first_not_of(line[0]));
}

} // namespace

std::vector<qint64> replaceUndecodable(std::string &text)
{
    std::vector<qint64> lines;
    if (isUtf8(text))
        return lines;
    for (TextPiece rest{text, 0};
         !rest.text.empty() && std::ssize(lines) < limits::messagesListed;) {
        if (const TextPiece line = rest.takeLine(); !isUtf8(line.text))
            lines.push_back(line.line);
    }
    text = toQString(text).toStdString();
    return lines;
}

std::vector<qint64> blankConflictMarkers(std::string &text, bool mayStartInConflict)
{
    std::vector<qint64> lines;
    bool inConflict = mayStartInConflict;
    for (TextPiece rest{text, 0}; !rest.text.empty() && std::ssize(lines) < limits::faults;) {
        const auto [line, number] = rest.takeLine();
        if (line.empty() || std::string_view("<|=>").find(line[0]) == std::string_view::npos ||
            !isMarker(line, line[0]) || (line[0] == '=' && !inConflict))
            continue;
        inConflict = line[0] != '>';
        std::fill_n(text.begin() + (line.data() - text.data()), line.size(), ' ');
        lines.push_back(number);
    }
    return lines;
}

std::vector<TextPiece> fencedBlocks(TextPiece piece)
{
    std::vector<TextPiece> blocks;
    std::string_view open;
    while (!piece.text.empty() && std::ssize(blocks) < limits::faults) {
        const std::string_view line = piece.takeLine().text;
        const std::string_view fence = fenceOf(line);
        if (open.empty() && !fence.empty()) {
            open = fence;
            blocks.push_back(piece);
        } else if (!open.empty() && fence.starts_with(open)) {
            open = {};
            std::string_view &block = blocks.back().text;
            block = block.substr(0, line.data() - block.data());
        }
    }
    return blocks;
}

} // namespace ks
