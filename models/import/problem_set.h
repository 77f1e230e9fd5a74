#pragma once

#include "cuda/wire/wire.h"
#include "models/catalog/build/builder.h"
#include "models/catalog/run.h"

#include <nlohmann/json_fwd.hpp>

namespace ks {

class ProblemSet;

/// A task that a benchmark suite publishes, at its own sizes.
struct Problem {
    const ProblemSet *set = nullptr;
    std::string path; ///< Such as `level1/36_RMSNorm_.py`.
    Digest source, operation, workload;
    std::map<std::string, double> figures; ///< The problem's axes and scalars.
    Work work;
    std::string_view definition; ///< In the problem set's own notation.
};

/// Facts about a source's harness that its manifests do not state.
struct HarnessFacts {
    std::optional<wire::Cache> cache;
    bool cacheIsAssumed = false;
    std::int64_t flushBytes = 0; ///< The harness overwrites this much to flush the cache.
    std::string pytorch;         ///< The version that was recorded, or required at the time.
    std::optional<wire::Timer> timer;
    bool timerIsInDoubt = false; ///< The source may have used another timer.
    int callsPerSample = 1;      ///< The calls between two readings of the timer.
    /// The GPU writes this much just before timing, which flushes the cache and hides the launches.
    std::int64_t queuedBytes = 0;
    wire::Tf32 tf32 = wire::Tf32::Default; ///< How the problem's reference uses TF32.
};

/// The card behind a job queue, by its source's own configuration.
struct QueueCard {
    QString name;          ///< As a driver names it.
    bool isCertain = true; ///< If false, `name` is the fastest card that the queue may have had.
};

/// Replaces a run's implementation name and variant when two sets of runs are paired.
struct PairingName {
    QString implementation, variant;
};

/// Where a set's problems are published.
struct Publication {
    enum class Host : std::uint8_t { GitHub, HuggingFace };

    const char *slug = ""; ///< KernelIndex's name for the source.
    Host host = Host::GitHub;
    QString repository, revision;
    QStringList parts; ///< The folders that are needed, or the Parquet files that hold them.
    QString terms;
    /// Recorded inputs come from this `OWNER/NAME/resolve/REVISION` on HuggingFace.
    QString tensorsFrom;
};

/// A problem as a checkout has it.
struct ProblemFiles {
    QString path;          ///< The file that holds the reference.
    std::string reference; ///< The reference's Python code.
    std::map<std::string, std::string>
        files; ///< The files that the worker needs, by the names that it expects.
    std::vector<std::string> cases; ///< Each case in JSON, as the source lists it.
    QString root;                   ///< Recorded inputs lie under this folder.
};

/// One of a workload's cases, for finding it in its source's list.
struct WantedCase {
    const Operation &operation;
    const Case &stated;
    int duplicatesBefore = 0; ///< Counts the earlier cases with the same axes.
    QStringList names;        ///< The run's and the workload's names, which may hold the case's id.
};

struct ProblemError {
    QString cause;
};

/// The family of an operation of which only the problem's path is known.
inline constexpr const char *unknownFamily = "unknown";

/// A ProblemSet holds everything that is specific to one benchmark suite.
class ProblemSet {
public:
    virtual ~ProblemSet() = default;

    /// Returns the name that a recipe's line `for NAME PATH` uses.
    virtual const char *name() const = 0;
    virtual const char *title() const = 0;
    virtual Publication publication() const = 0;
    virtual std::span<const Problem> problems() const { return {}; }
    virtual nlohmann::json operationOf(const Problem &problem) const;
    virtual nlohmann::json workloadOf(const Problem &problem) const;

    /// Adds what it knows about the builder's new runs, whichever file they came from.
    virtual void addFacts(CatalogBuilder &) const {}
    virtual void addHarnessFacts(const Run &, const Protocol &, HarnessFacts &) const {}
    virtual std::optional<PairingName> pairingNameOf(const Run &) const { return {}; }
    /// Adds what a suite's manifest leaves out: the scoring rule, and sizes in the cases' names.
    virtual void completeSuite(const Operation &, Workload &) const {}
    /// Returns a precision if entries may use fewer bits than the operation's types and still pass.
    virtual std::optional<Precision> narrowestArithmetic(const Operation &) const { return {}; }
    virtual std::optional<QueueCard> cardOf(const Environment &) const { return {}; }
    /// Returns the problem's path, if the operation was timed at sizes that nobody recorded.
    virtual std::optional<std::string> pathOfUnknownSize(const Operation &) const { return {}; }

    // The functions from here on serve to run a problem's own code.
    virtual wire::Form form() const = 0;
    /// Returns nullopt if the folder lacks the problem. Throws ProblemError.
    virtual std::optional<ProblemFiles> filesIn(const QString &folder,
                                                const std::string &path) const = 0;
    /// Returns, as JSON, what the worker needs of a case besides its sizes. Throws ProblemError.
    virtual std::string publishedCase(const ProblemFiles &, const WantedCase &) const
    {
        return "{}";
    }
    virtual bool isEntryPoint(std::string_view /*symbol*/) const { return false; }
    /// Returns an empty string if the operation is not one of this set's problems.
    virtual std::string pathOf(const Operation &) const = 0;
    /// Sets how the worker is to run the problem. Fails for code that is not the problem's own.
    virtual bool readMode(const Implementation &, wire::Replay &) const { return false; }
    /// Returns the `source` member for the manifest of the problem's own code.
    virtual nlohmann::json sourceOf(const Problem &problem) const;

    /// Returns null if the set has no problem at that path.
    const Problem *problemAt(std::string_view path) const;
};

std::span<const ProblemSet *const> problemSets();
// These return null if nothing matches.
const ProblemSet *problemSetNamed(std::string_view name);
const Problem *problemWithWorkload(const Digest &workload);
const Problem *problemWithOperation(const Digest &operation);

/// Returns the set that has an operation among its problems, or null.
const ProblemSet *problemSetOf(const Operation &operation);
/// Returns the workload, with what the problem sets add to a suite's manifest.
Workload completedWorkloadOf(const Catalog &catalog, const WorkloadEntry &entry);
/// Returns the exact bytes of a problem's file, or nullopt if it is absent. Throws ProblemError.
std::optional<std::string> readProblemFile(const QString &path);

bool isEntryPointOfProblems(std::string_view symbol);
std::optional<PairingName> pairingNameOf(const Run &run);
/// Returns nullopt if the environment names its card itself, or names an unknown queue.
std::optional<QueueCard> cardBehindQueue(const Catalog &catalog,
                                         const EnvironmentEntry &environment);

// Each is defined in its own folder.
const ProblemSet &gpuModeBoards();
const ProblemSet &flashInferBench();
const ProblemSet &solLeaderboard();

} // namespace ks
