#pragma once

// The versions of a candidate: reruns of files with one name, for one problem.

#include "models/rerun/result/outcome.h"
#include "models/store/library/own_kernels.h"

namespace ks {

/// One state of a kernel's files.
struct KernelVersion {
    int number = 0; ///< The first is 1.
    Rows runs;      ///< The latest comes first. They may differ in their sizes or their device.
};

/// Returns the latest first. Code that comes back after another version is a new one.
std::vector<KernelVersion> versionsOf(const Catalog &catalog, const OwnKernel &kernel);
/// Returns the remembered kernels, the latest first, and then the others that the catalog has.
std::vector<OwnKernel> kernelsIn(const Catalog &catalog);
/// Returns the kernel that a local run is a version of, or nothing for any other run.
std::optional<OwnKernel> kernelOf(const Run &local);

/// A run of another version, and how the one in question stands to it.
struct OtherVersion {
    Digest digest;
    std::int64_t observedMs = 0;
    double ns = 0;
    Ratio ratio;
    Verdict verdict = Verdict::Inconclusive;
    /// The baseline's time with the one in question, over its time with this. The interval of
    /// `ratio` also covers what is left once that change is taken out.
    double drift = 1;
    Row row = 0; ///< This is its place in the catalog that it was found in.
};

/// Sets a run against the first of the others that has a time for the same workload, machine and
/// protocol.
std::optional<OtherVersion> standingAgainst(const Run &local, const Rows &others, double margin);

/// The other versions are the earlier runs that passed, with other code and the same protocol.
struct VersionStanding {
    std::optional<OtherVersion> previous, best;
};

// Both return an empty standing for what is not a candidate that passed.
VersionStanding standingOfVersion(const Run &local, double margin);
VersionStanding standingOfVersion(const Catalog &library, const RerunTask &task,
                                  const RerunOutcome &outcome, double margin);

/// Returns the latest run of the version before this run's.
std::optional<Row> previousVersionOf(const Run &local);

struct Restored {
    QStringList files, backups;
};

/// Writes a version's source to a file, and its neighbours beside that, but never the problem. A
/// file that holds code which the run's catalog lacks is first copied to a backup.
Expected<Restored> restoreVersion(const Run &local, const QString &path);
/// Replaces one file likewise.
Expected<Restored> replaceCode(const Catalog &catalog, const QString &path,
                               const std::string &code);

} // namespace ks
