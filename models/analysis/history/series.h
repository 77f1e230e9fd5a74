#pragma once

// Groups the runs that follow one benchmark over time into series; see docs/history.md.

#include "models/analysis/sets/hidden_folders.h"
#include "models/catalog/run.h"

namespace ks {

class SeriesFinder {
public:
    SeriesFinder(const Catalog &catalog, const Rows &rows);

    /// Each series has its runs in the order of their occasions, and those with no date first.
    std::vector<Rows> series() const;
    /// Finds the series that have vanished. For the last run of each series, it returns a run from
    /// the first file that should have had that benchmark but does not. It looks at all loaded
    /// runs.
    std::vector<std::optional<Row>> firstAbsence(const Rows &lastRuns) const;

private:
    /// Identifies a machine by what stays the same when its software is upgraded.
    using Machine = std::array<std::uint32_t, 4>;
    Machine machineOf(const Run &run) const;

    const Catalog &m_catalog;
    const Rows &m_rows;
    HiddenFolders m_folders;
};

// Decides if runs from several hosts, builds or folders are one series; see docs/history.md.

struct SeriesMember {
    Run run;
    QString implementation, variant;
};
using SeriesMembers = std::vector<const SeriesMember *>;

/// Splits the members into series. Both they and each result are in the order of their occasions.
std::vector<SeriesMembers> splitBySetting(const SeriesMembers &members);

} // namespace ks
