#pragma once

// Local runs, and the runs that they checked.

#include "models/rerun/result/assessment.h"
#include "models/rerun/result/versions.h"

namespace ks {

/// Returns the loaded reruns of a run, the latest first.
Rows rerunsOf(const Catalog &catalog, const Digest &checked);

/// A local run, read back with the run that it checked.
struct StoredRerun {
    Run local;
    Run checked;
    RerunSummary summary;
    CatalogPtr checkedCatalog; ///< Keeps `checked` alive.

    /// Where the checked run is not loaded, the library's copy of it serves. It returns nothing for
    /// a run that is not local, or where there is no such copy.
    static std::optional<StoredRerun> of(const Run &local);
    /// Reads the run itself where it is local, and else its latest rerun.
    static std::optional<StoredRerun> shownFor(const Run &run);
};

/// Returns the run itself, or the run that it checked where its own size is not the point of it.
Run runToRepeat(const Run &run);
QString noteOn(const Run &local);
/// Returns the run whose history is of interest. For a report that a candidate was run against,
/// that is the candidate's latest run.
Run followedFor(const Run &run);

} // namespace ks
