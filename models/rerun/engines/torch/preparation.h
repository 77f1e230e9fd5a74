#pragma once

// What comes before replays can start: downloads, and the user's agreement.

#include "models/rerun/plan/plan.h"
#include "models/store/fetch/download.h"

namespace ks {

struct Preparation {
    RerunOptions options; ///< With the sources that could not be had.
    QStringList messages; ///< What failed, and what takes its place.
    std::vector<const ProblemSet *> missingProblems;
    std::vector<ForeignCode> toAgree;
};

/// Whether prepareReplays() could have anything to do.
bool mayNeedPreparing(const Catalog &catalog, const Rows &rows, const RerunOptions &options);

/// Downloads the source and the recorded inputs that these reruns lack. That blocks. A failure
/// costs only its own run, unless the site is out of reach or has had too many requests.
/// `tensorsFrom` is to recorded inputs what the options' `from` is to source.
Preparation prepareReplays(const Catalog &catalog, const Rows &rows, RerunOptions options,
                           const FetchOptions &fetching, const QUrl &tensorsFrom);

/// A line for each, up to ten, and then how many more there are.
QStringList describeOrigins(const std::vector<ForeignCode> &code);

} // namespace ks
