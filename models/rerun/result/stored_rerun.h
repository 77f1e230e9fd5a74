#pragma once

// Local runs, and the runs that they checked.

#include "models/analysis/verdicts/verdict.h"
#include "models/rerun/result/assessment.h"
#include "models/rerun/result/outcome.h"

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

QString noteOn(const Run &local);
/// Returns the run whose history is of interest. For a report that a candidate was run against,
/// that is the candidate's latest run.
Run followedFor(const Run &run);

// The versions of a candidate: reruns of files with one name, on one workload and GPU.

/// A run of another version, and how the one in question stands to it.
struct OtherVersion {
    Digest digest;
    std::int64_t observedMs = 0;
    double ns = 0;
    Ratio ratio;
    Verdict verdict = Verdict::Inconclusive;
};

/// The other versions are the earlier runs that passed, with other code and the same protocol.
struct VersionStanding {
    std::optional<OtherVersion> previous, best;
};

// Both return an empty standing for what is not a candidate that passed.
VersionStanding standingOfVersion(const Run &local, double margin);
VersionStanding standingOfVersion(const Catalog &library, const RerunTask &task,
                                  const RerunOutcome &outcome, double margin);

/// Writes a version's source to a file. Where that holds code which the run's catalog lacks, the
/// code is first copied to a backup. Returns the backup's path, which is empty if none was needed.
Expected<std::string> restoreVersion(const Run &local, const QString &path);

} // namespace ks
