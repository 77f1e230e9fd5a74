#include "models/present/history_sections.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/history_text.h"

#include <algorithm>
#include <map>

namespace ks {
namespace {

using Entry = HistorySection::Entry;

Entry entryOf(const Catalog &catalog, const History &history, Tone tone)
{
    const QString state = describeState(catalog, history);
    return {history.latest,
            history.latest,
            briefGpuName(describeMachine(catalog, history)),
            history.points.size(),
            {},
            {state, tone, state}};
}

Entry entryOf(const Catalog &catalog, const History &history, const LevelChange &change)
{
    Entry entry = entryOf(catalog, history, change.ratio > 1 ? Tone::Bad : Tone::Good);
    entry.run = change.after;
    entry.change = change;
    entry.state.text = describeStep(change.ratio);
    // A regression that has since been undone needs nobody's attention.
    if (change.ratio > 1 && !history.slowerThan && &change != &history.changes.back())
        entry.state = {Text::tr("%1, since recovered").arg(entry.state.text), Tone::Quiet,
                       entry.state.help};
    return entry;
}

std::vector<HistorySection> changesAmong(const Catalog &catalog,
                                         const std::vector<History> &histories)
{
    std::map<QString, std::vector<Entry>> byCause;
    for (const History &history : histories) {
        for (const LevelChange &change : history.changes)
            byCause[change.commit.isEmpty() ? formatDate(catalog.runs.observedMs[change.after])
                                            : change.commit]
                .push_back(entryOf(catalog, history, change));
    }
    const auto dateOf = [&](const Entry &entry) { return catalog.runs.observedMs[entry.run]; };
    const auto ratioOf = [](const Entry &entry) { return entry.change.ratio; };
    std::multimap<std::int64_t, HistorySection, std::greater<>> byDate;
    for (auto &[cause, entries] : byCause) {
        std::ranges::stable_sort(entries, std::greater(), ratioOf);
        const std::int64_t earliest = dateOf(std::ranges::min(entries, {}, dateOf));
        const std::int64_t slower =
            std::ranges::count_if(entries, [&](const Entry &entry) { return ratioOf(entry) > 1; });
        const std::int64_t faster = std::ssize(entries) - slower;
        const QString commit = entries.front().change.commit.left(10);
        byDate.emplace(
            earliest,
            HistorySection{
                joinPresent({formatDate(earliest),
                             commit.isEmpty() ? commit : Text::tr("commit %1").arg(commit)}),
                joinPresent({slower > 0 ? Text::tr("%1 slower", "a count").arg(formatCount(slower))
                                        : QString(),
                             faster > 0 ? Text::tr("%1 faster", "a count").arg(formatCount(faster))
                                        : QString()},
                            ", "),
                std::move(entries)});
    }
    std::vector<HistorySection> sections;
    for (auto &entry : byDate)
        sections.push_back(std::move(entry.second));
    return sections;
}

} // namespace

std::vector<HistorySection> sectionsOf(const Catalog &catalog,
                                       const std::vector<History> &histories)
{
    HistorySection broken{Text::tr("Failing or missing")},
        unconfirmed{Text::tr("Last run off, not yet confirmed")};
    HistorySection steady{Text::tr("No change")},
        undated{.title = Text::tr("Runs with no date"), .startsOpen = false};
    for (const History &history : histories) {
        for (const Row row : history.undated) {
            const Run run(catalog, row);
            undated.entries.push_back(
                {row, row, run.briefGpu(), 1, {}, {run.fileName(), Tone::Quiet}});
        }
        if (history.failure || history.missingSince)
            broken.entries.push_back(entryOf(catalog, history, Tone::Bad));
        else if (history.unconfirmed)
            unconfirmed.entries.push_back(
                entryOf(catalog, history, history.unconfirmed > 1 ? Tone::Warning : Tone::Quiet));
        else if (history.changes.empty() && history.isWorthListing())
            steady.entries.push_back(entryOf(catalog, history, Tone::Quiet));
    }
    for (HistorySection *section : {&broken, &unconfirmed, &steady, &undated})
        section->summary = formatCount(std::ssize(section->entries));
    std::vector<HistorySection> sections = changesAmong(catalog, histories);
    steady.startsOpen = sections.empty();
    sections.insert(sections.begin(), std::move(broken));
    sections.insert(sections.end(),
                    {std::move(unconfirmed), std::move(steady), std::move(undated)});
    std::erase_if(sections, [](const HistorySection &section) { return section.entries.empty(); });
    return sections;
}

QString countHistories(const std::vector<History> &histories)
{
    const auto slower = std::ranges::count_if(
        histories, [](const History &history) { return history.slowerThan.has_value(); });
    return Text::tr("%1 series, %2 now slower than before")
        .arg(formatCount(std::ranges::count_if(histories, &History::isWorthListing)),
             formatCount(slower));
}

} // namespace ks
