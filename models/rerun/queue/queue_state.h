#pragma once

// What a queue was asked to do, and how far it has come.

#include "models/analysis/verdicts/verdict_text.h"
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
/// Stored and exported; never translated.
inline constexpr std::array endingCodes = {"matches",        "faster", "slower", "inconclusive",
                                           "not-comparable", "failed", "skipped"};

struct QueueItem {
    Row row = 0;
    std::optional<Ending> ending; ///< Nothing while it waits or runs.
    QString place;
    QString device; ///< Its name.
    QString reason;
    std::optional<double> meanNs, ratio;
    double seconds = 0;
    QString code; ///< Which ran, as codeThatRan() names it. Empty where none did.
};

struct QueueState {
    CatalogPtr catalog;
    std::vector<QueueItem> items;
    std::vector<Place> places;
    RerunOptions options; ///< Each place brings its own target and device.
    QString note;
    double margin = defaultMargin;
    bool keepsResults = true;
    bool cancelled = false; ///< By the user, so it does not go on by itself.

    std::int64_t count(std::optional<Ending> ending) const
    {
        return std::ranges::count(items, ending, &QueueItem::ending);
    }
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
