#pragma once

// Which runs follow one thing over time; see docs/history.md.

#include "models/analysis/sets/hidden_folders.h"

namespace ks {

class SeriesFinder {
public:
    SeriesFinder(const Catalog &catalog, const Rows &rows);

    /// Each series has its runs in the order of their occasions, and those with no date first.
    std::vector<Rows> series() const;
    /// This finds the series that have vanished. It takes the last run of each, and gives a run of
    /// the first file that should have had its benchmark and has not. It looks at all the loaded
    /// runs.
    std::vector<std::optional<Row>> firstWithout(const Rows &lastRuns) const;

private:
    /// What stays the same of a machine when its software is upgraded.
    using Machine = std::array<std::uint32_t, 4>;
    Machine machineOf(const Run &run) const;

    const Catalog &m_catalog;
    const Rows &m_rows;
    HiddenFolders m_folders;
};

} // namespace ks
