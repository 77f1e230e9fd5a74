#pragma once

// Decides if runs from several hosts, builds or folders are one series; see docs/history.md.

#include "models/catalog/run.h"

namespace ks {

struct SeriesMember {
    Run run;
    QString implementation, variant;
};
using SeriesMembers = std::vector<const SeriesMember *>;

/// Splits the members into series. Both they and each result are in the order of their occasions.
std::vector<SeriesMembers> splitBySetting(const SeriesMembers &members);

} // namespace ks
