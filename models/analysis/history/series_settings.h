#pragma once

// Whether the runs of several hosts, builds or folders are one series; see docs/history.md.

#include "models/catalog/run.h"

namespace ks {

struct SeriesMember {
    Run run;
    QString implementation, variant;
};
using SeriesMembers = std::vector<const SeriesMember *>;

/// The members are in the order of their occasions, and so is each part.
std::vector<SeriesMembers> partedBySetting(const SeriesMembers &members);

} // namespace ks
