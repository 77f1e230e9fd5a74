#pragma once

// The versions of a candidate: reruns of files with one name, on one workload and GPU.

#include "models/analysis/verdicts/verdict.h"
#include "models/rerun/result/outcome.h"

namespace ks {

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
