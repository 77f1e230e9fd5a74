#include "models/import/text/field_lines.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace ks {
namespace {

/// A KernelBench problem goes by `level1/19_ReLU.py`, which is two keys.
std::string dotted(std::string path)
{
    std::ranges::replace(path, '/', '.');
    return path;
}

/// Returns the path itself, and then each of its parents.
std::vector<std::string> enclosingPaths(const QString &field)
{
    std::vector<std::string> paths;
    for (std::string path = dotted(field.left(500).toStdString()); !path.empty();) {
        paths.push_back(path);
        const std::size_t end = path.find_last_of(".[");
        path.resize(end == std::string::npos ? 0 : end);
    }
    return paths;
}

/// Notes the first line of each path that `lines` has.
void walkFields(TextPiece json, std::unordered_map<std::string, qint64> &lines)
{
    struct Container {
        std::size_t pathLength = 0;
        std::int64_t nextItem = -1; ///< -1 for an object.
    };
    std::vector<Container> open;
    std::string path;
    bool atMember = false;
    for (std::size_t i = 0; i < json.text.size();) {
        const char c = json.text[i];
        const std::size_t start = std::exchange(i, c == '"' ? endOfString(json.text, i) : i + 1);
        json.line += c == '\n' ? 1 : 0;
        if (jsonSpace.find(c) != std::string_view::npos)
            continue;
        if (std::exchange(atMember, false) && !open.empty()) {
            path.resize(open.back().pathLength);
            if (open.back().nextItem >= 0)
                path += '[' + std::to_string(open.back().nextItem++) + ']';
            else if (c == '"')
                path += (path.empty() ? "" : ".") +
                        dotted(std::string(json.text.substr(
                            start + 1, std::min<std::size_t>(i - start - 2, 500))));
            if (const auto found = lines.find(path); found != lines.end() && found->second == 0)
                found->second = json.line;
        }
        if (c == '{' || c == '[')
            open.push_back({path.size(), c == '[' ? 0 : -1});
        else if ((c == '}' || c == ']') && !open.empty())
            open.pop_back();
        atMember = c == '{' || c == '[' || c == ',';
    }
}

} // namespace

void findFieldLines(std::span<Diagnostic> diagnostics, TextPiece json)
{
    if (diagnostics.empty() || json.text.find('\n') == std::string_view::npos)
        return;
    std::unordered_map<std::string, qint64> lines;
    for (const Diagnostic &diagnostic : diagnostics) {
        for (const std::string &path : enclosingPaths(diagnostic.field))
            lines[path] = 0;
    }
    if (lines.empty())
        return;
    walkFields(json, lines);
    for (Diagnostic &diagnostic : diagnostics) {
        const std::vector<std::string> paths = enclosingPaths(diagnostic.field);
        const auto known =
            std::ranges::find_if(paths, [&](const std::string &path) { return lines[path] > 0; });
        if (known != paths.end())
            diagnostic.line = lines[*known];
    }
}

} // namespace ks
