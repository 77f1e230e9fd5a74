#pragma once

// Where the definitions of problems are on this machine, and how they get there; see
// docs/source.md.

#include "models/import/problem_set.h"
#include "models/store/fetch/download.h"

namespace ks {

/// Finds a set by KernelIndex's name for the source, or by our own. Returns null if none matches.
const ProblemSet *problemSetWithSlug(const QString &slug);
/// Returns the address of the hosting site, without a path.
QUrl siteOf(const Publication &publication);
/// Returns the folder for the set's fetched copy, which need not exist.
QString fetchedFolderOf(const ProblemSet &set);
/// Blocks until all of the set is stored. `from` replaces the site's address, or names an archive
/// of a checkout. Throws FetchError, after which the old copy is still there.
Fetched fetchProblems(const ProblemSet &set, const FetchOptions &options);

struct FoundProblem : ProblemFiles {
    bool wasFetched = false; ///< This program fetched the copy; the user did not name it.
};
/// Reads the problem from the first checkout that has it, or the fetched copy. Throws ProblemError.
std::optional<FoundProblem> findProblem(const ProblemSet &set, const std::string &path,
                                        const QStringList &checkouts);

/// Where a file of recorded inputs is, or would be once it is fetched. `path` starts with `blob/`.
QString recordedFile(const ProblemSet &set, const ProblemFiles &problem, const QString &path);
/// Throws FetchError.
void fetchRecorded(const ProblemSet &set, const QString &path, const FetchOptions &options);
/// Recorded inputs are limited to this size, as they travel in the runner's request.
inline constexpr qint64 mostRecordedBytes = qint64{512} << 20;

} // namespace ks
