#pragma once

// What a queue was asked to do, and how far it has come.

#include "models/analysis/verdicts/verdict.h"
#include "models/rerun/plan/plan.h"

namespace ks {

/// The first five are in the order of Verdict.
enum class Ending : std::uint8_t {
    Matches,
    Faster,
    Slower,
    Inconclusive,
    NotComparable,
    Failed,
    Skipped
};
/// These are stored and exported, so they are never translated.
inline constexpr std::array endingCodes = {"matches",        "faster", "slower", "inconclusive",
                                           "not-comparable", "failed", "skipped"};

struct QueueItem {
    RerunTask task;
    std::optional<Ending> ending; ///< It has none while it waits or runs.
    QString place;
    QString device; ///< The device's name.
    QString reason;
    std::optional<double> meanNs, ratio;
    double seconds = 0;
    QString code; ///< The code that ran, as codeThatRan() names it. It is empty if none did.
    /// Where several candidates compete, each has an item. A queue of those is never stored.
    std::optional<Candidate> candidate;

    RerunOptions with(RerunOptions options) const
    {
        if (candidate)
            options.candidate = candidate;
        return options;
    }
    /// Returns the item as it was before it ran.
    QueueItem anew() const { return {.task = task, .candidate = candidate}; }
};

struct QueueState {
    CatalogPtr catalog; ///< It holds the items' tasks.
    std::vector<QueueItem> items;
    std::vector<Place> places;
    RerunOptions options; ///< Each place brings its own target and device.
    QString note;
    QString report; ///< A command writes its summary to this file at the end.
    double margin = defaultMargin;
    bool keepsResults = true;
    bool cancelled = false; ///< The user stopped it, so it does not go on by itself.

    std::int64_t count(std::optional<Ending> ending) const
    {
        return std::ranges::count(items, ending, &QueueItem::ending);
    }
    bool allRan() const { return count(Ending::Failed) + count(Ending::Skipped) == 0; }
};

/// A search that finds a run finds its reruns too, and would otherwise double its queue each time.
/// Rows that are all local stay.
inline Rows withoutOwnReruns(const Catalog &catalog, Rows rows)
{
    const auto isLocal = [&](Row row) { return Run(catalog, row).isLocal(); };
    if (!std::ranges::all_of(rows, isLocal))
        std::erase_if(rows, isLocal);
    return rows;
}

} // namespace ks
