#pragma once

// Sorts the series of a history under headings: one for each commit or day that changed any.

#include "models/analysis/history/history.h"
#include "models/present/figures.h"

namespace ks {

struct HistorySection {
    struct Entry {
        Row run = 0;    ///< This is the first run after the change, or else the series' latest.
        Row latest = 0; ///< This is the series' latest run.
        QString machine;
        std::size_t points = 0;
        LevelChange change; ///< Its ratio is 0 for a series that is listed for another reason.
        Cell state;
    };

    QString title, summary;
    std::vector<Entry> entries;
    bool startsOpen = true;
};

/// Series that fail or are missing come first. The changes follow, the latest first and under each
/// heading the worst first. The series with no change, and the runs with no date, come last.
std::vector<HistorySection> sectionsOf(const Catalog &catalog,
                                       const std::vector<History> &histories);

/// Returns text such as "120 series, 3 slower than before".
QString countHistories(const std::vector<History> &histories);

} // namespace ks
