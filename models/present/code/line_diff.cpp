#include "models/present/code/line_diff.h"

#include <algorithm>
#include <array>
#include <git2.h>
#include <span>
#include <utility>

namespace ks {
namespace {

constexpr std::size_t contextLines = 3;

/// Lines of one file that are replaced by lines of the other. The first line is 0.
struct Change {
    int firstBefore, countBefore, countAfter;
};

std::vector<Change> changesBetween(std::string_view before, std::string_view after)
{
    static const int started = git_libgit2_init();
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
    options.context_lines = 0;
    const auto addHunk = [](const git_diff_delta *, const git_diff_hunk *hunk, void *changes) {
        // Git counts from 1, and for a side with no lines names the one before the gap.
        static_cast<std::vector<Change> *>(changes)->push_back(
            {hunk->old_start - (hunk->old_lines > 0 ? 1 : 0), hunk->old_lines, hunk->new_lines});
        return 0;
    };
    std::vector<Change> changes;
    // The diff fails only for lack of memory.
    if (started < 0 ||
        git_diff_buffers(before.data(), before.size(), nullptr, after.data(), after.size(), nullptr,
                         &options, nullptr, nullptr, addHunk, nullptr, &changes) != 0)
        throw std::bad_alloc();
    return changes;
}

std::string rangeOf(std::span<const LinePair> hunk, int LinePair::*side)
{
    const auto has = [&](const LinePair &pair) { return pair.*side >= 0; };
    const auto first = std::ranges::find_if(hunk, has);
    // A hunk has no line of a side only where that side is empty.
    return std::to_string(first == hunk.end() ? 0 : (*first).*side + 1) + ',' +
           std::to_string(std::ranges::count_if(hunk, has));
}

std::string marked(char sign, std::string_view line)
{
    return sign + std::string(line) +
           (line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
}

std::string hunkOf(std::span<const LinePair> hunk, const std::vector<std::string_view> &before,
                   const std::vector<std::string_view> &after)
{
    std::string text = "@@ -" + rangeOf(hunk, &LinePair::before) + " +" +
                       rangeOf(hunk, &LinePair::after) + " @@\n";
    std::string added;
    for (const LinePair &pair : hunk) {
        if (!pair.differs)
            text += std::exchange(added, {});
        if (pair.before >= 0)
            text +=
                pair.differs ? marked('-', before[pair.before]) : marked(' ', after[pair.after]);
        if (pair.differs && pair.after >= 0)
            added += marked('+', after[pair.after]);
    }
    return text + added;
}

} // namespace

std::vector<std::string_view> linesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

std::vector<LinePair> pairLines(std::string_view before, std::string_view after)
{
    std::vector<Change> changes = changesBetween(before, after);
    changes.push_back({static_cast<int>(linesOf(before).size()), 0, 0});
    std::vector<LinePair> pairs;
    int left = 0, right = 0;
    for (const Change &change : changes) {
        while (left < change.firstBefore)
            pairs.push_back({left++, right++});
        for (int line = 0; line < std::max(change.countBefore, change.countAfter); ++line)
            pairs.push_back({line < change.countBefore ? left++ : -1,
                             line < change.countAfter ? right++ : -1, true});
    }
    return pairs;
}

std::string unifiedDiff(std::string_view before, std::string_view after,
                        const std::string &nameBefore, const std::string &nameAfter)
{
    return unifiedDiff(pairLines(before, after), before, after, nameBefore, nameAfter);
}

std::string unifiedDiff(const std::vector<LinePair> &pairs, std::string_view before,
                        std::string_view after, const std::string &nameBefore,
                        const std::string &nameAfter)
{
    const std::array lines = {linesOf(before), linesOf(after)};
    std::string text;
    for (std::size_t row = 0; row < pairs.size(); ++row) {
        if (!pairs[row].differs)
            continue;
        const std::size_t first = row - std::min(row, contextLines);
        for (std::size_t next = row + 1; next < pairs.size() && next <= row + 2 * contextLines + 1;
             ++next)
            row = pairs[next].differs ? next : row;
        const std::size_t end = std::min(row + contextLines + 1, pairs.size());
        text += hunkOf(std::span(pairs).subspan(first, end - first), lines[0], lines[1]);
    }
    return text.empty() ? text : "--- " + nameBefore + "\n+++ " + nameAfter + '\n' + text;
}

} // namespace ks
