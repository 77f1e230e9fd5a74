#include "models/present/code/listing.h"

#include "models/base/printable.h"
#include "models/base/text.h"

#include <QDir>
#include <QRegularExpression>
#include <map>

namespace ks {
namespace {

using MessagesByLine = std::map<int, QStringList>;

MessagesByLine messagesAbout(const QStringList &messages, const std::string &name, bool isFirst)
{
    // nvcc writes `a.cu(3): error`, and the others `a.cu:3:9: error` or "a.py:3: `code`: error".
    static const QRegularExpression place(
        R"(([^\s:]+\.\w+)(?:\((\d+)\)|:(\d+)(?::\d+)?): +(?:`.*?`: )?(.+))");
    const QString wanted = toQString(name);
    MessagesByLine found;
    for (const QString &message : messages) {
        const QRegularExpressionMatch match = place.match(message);
        // The first file's name loses its folder on the way, and for nvcc any odd characters.
        const QString file = QDir::cleanPath(match.captured(1));
        const bool isAboutIt =
            file == wanted ||
            (isFirst && (wanted.endsWith(' ' + file) || wanted.endsWith('/' + file) ||
                         (file.endsWith(".cu") && file.contains('_') &&
                          file.size() == wanted.section('/', -1).size())));
        if (match.hasMatch() && isAboutIt) {
            QStringList &there = found[(match.captured(2) + match.captured(3)).toInt()];
            there << printable(match.captured(4));
            there.removeDuplicates();
        }
    }
    return found;
}

void addNote(CodeListing &listing, const QString &text, CodeListing::Mark mark)
{
    listing.code.lines << text;
    listing.code.spans.emplace_back();
    listing.rows.push_back({0, mark});
}

void addFile(CodeListing &listing, int file, const std::string &name, const std::string &before,
             const std::string &after, MessagesByLine messages)
{
    using enum CodeListing::Mark;
    const bool isPython = toQString(name).endsWith(".py", Qt::CaseInsensitive);
    const ShownCode older = shownCodeOf(before, isPython), newer = shownCodeOf(after, isPython);
    const auto addLine = [&](int line, CodeListing::Mark mark) {
        const ShownCode &code = mark == Removed ? older : newer;
        listing.code.lines << code.lines[line];
        listing.code.spans.push_back(code.spans[line]);
        listing.rows.push_back(mark == Removed
                                   ? CodeListing::Row{0, mark}
                                   : CodeListing::Row{line + 1, mark, {{file, line + 1}}});
        for (const QString &message : mark == Removed ? QStringList() : messages[line + 1])
            addNote(listing, "▲ " + message, Message);
    };
    listing.addDiff(pairLines(before, after), addLine);
}

} // namespace

void CodeListing::addDiff(const std::vector<LinePair> &pairs,
                          const std::function<void(int, Mark)> &addRow)
{
    std::vector<int> waiting;
    const auto addWaiting = [&] {
        added += static_cast<int>(waiting.size());
        for (const int line : std::exchange(waiting, {}))
            addRow(line, Mark::Added);
    };
    for (const LinePair &pair : pairs) {
        if (!pair.differs) {
            addWaiting();
            addRow(pair.after, Mark::None);
            continue;
        }
        if (pair.before >= 0) {
            ++removed;
            addRow(pair.before, Mark::Removed);
        }
        if (pair.after >= 0)
            waiting.push_back(pair.after);
    }
    addWaiting();
}

CodeListing listingOf(const NamedSources &before, const NamedSources &after,
                      const QStringList &messages)
{
    const auto find = [](const NamedSources &files, const std::string &name) {
        return std::ranges::find(files, name, &NamedSources::value_type::first);
    };
    NamedSources all = after;
    for (const auto &[name, text] : before) {
        if (find(after, name) == after.end())
            all.emplace_back(name, "");
    }
    CodeListing listing;
    for (const auto &[name, text] : all) {
        if (all.size() > 1)
            addNote(listing, printable(toQString(name)), CodeListing::Mark::Heading);
        const auto old = find(before, name);
        addFile(listing, static_cast<int>(find(all, name) - all.begin()), name,
                before.empty()        ? text
                : old == before.end() ? ""
                                      : old->second,
                text, messagesAbout(messages, name, name == all.front().first));
    }
    return listing;
}

bool isMentionedIn(const QStringList &messages, const std::string &name)
{
    return !messagesAbout(messages, name, false).empty();
}

} // namespace ks
