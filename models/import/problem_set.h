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
    std::map<std::string, double> figures; ///< Its axes and scalars.
    Work work;
    std::string_view definition; ///< In its set's own notation.
};

/// What a source's harness did, and its manifests do not say.
struct HarnessFacts {
    std::optional<wire::Cache> cache;
    bool cacheIsAssumed = false;
    std::int64_t flushBytes = 0; ///< What it overwrites to flush the cache.
    std::string pytorch;         ///< The version that is recorded, or was asked for at the time.
    std::optional<wire::Timer> timer;
    bool timerIsInDoubt = false; ///< The source may have used another timer.
    int callsPerSample = 1;      ///< Between the two readings of the timer.
    /// What it had the GPU write just before, which flushes the cache and hides the launches.
    std::int64_t queuedBytes = 0;
    wire::Tf32 tf32 = wire::Tf32::Default; ///< Of the problem's reference.
};

/// The card behind a job queue, by its source's own configuration.
struct QueueCard {
    QString name;          ///< As a driver names it.
    bool isCertain = true; ///< Otherwise it is the fastest of several that the queue may have had.
};

/// Who a run stands for in a comparison of two sets, where its implementation's name does not tell.
struct Entrant {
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
    QString tensorsFrom; ///< A repository and revision on HuggingFace, as
                         ///< `OWNER/NAME/resolve/REVISION`.
};

/// A problem as a checkout has it.
struct ProblemFiles {
    QString path;          ///< Of the file with the reference.
    std::string reference; ///< Python.
    std::map<std::string, std::string>
        files;                      ///< What the worker needs, by the names that it needs.
    std::vector<std::string> cases; ///< As the source lists them, in JSON.
    QString root;                   ///< Recorded inputs lie under it.
};

/// One of a workload's cases, for finding it in its source's list.
struct WantedCase {
    const Operation &operation;
    const Case &stated;
    int twinsBefore = 0; ///< Earlier cases with the same axes.
    QStringList names;   ///< Of the run and its workload, which may hold its id there.
};

struct ProblemError {
    QString cause;
};

/// The family of an operation of which only the problem's path is known.
inline constexpr const char *unknownFamily = "unknown";

/// All that is peculiar to one benchmark suite.
class ProblemSet {
public:
    virtual ~ProblemSet() = default;

    /// As in a recipe's line `for NAME PATH`.
    virtual const char *name() const = 0;
    virtual const char *title() const = 0;
    virtual Publication publication() const = 0;
    virtual std::span<const Problem> problems() const { return {}; }
    virtual nlohmann::json operationOf(const Problem &problem) const;
    virtual nlohmann::json workloadOf(const Problem &problem) const;

    /// Adds what it knows about the builder's new runs, whichever file they came from.
    virtual void addFacts(CatalogBuilder &) const {}
    virtual void addHarnessFacts(const Run &, const Protocol &, HarnessFacts &) const {}
    virtual std::optional<Entrant> entrantOf(const Run &) const { return {}; }
    /// Adds what a suite's manifest leaves to its source: the rule, and sizes in the cases' names.
    virtual void completeSuite(const Operation &, Workload &) const {}
    /// Where entries may compute in fewer bits than the operation's types, and still pass.
    virtual std::optional<Precision> narrowestArithmetic(const Operation &) const { return {}; }
    virtual std::optional<QueueCard> cardOf(const Environment &) const { return {}; }
    /// For an operation that was timed at sizes that nobody recorded.
    virtual std::optional<std::string> pathOfUnknownSize(const Operation &) const { return {}; }

    // For running a problem's own code.
    virtual wire::Form form() const = 0;
    /// What a solution defines.
    virtual const char *solutionSymbol() const = 0;
    /// Nothing where the folder lacks the problem. Throws ProblemError.
    virtual std::optional<ProblemFiles> filesIn(const QString &folder,
                                                const std::string &path) const = 0;
    /// What the worker is told of a case beside its sizes, in JSON. Throws ProblemError.
    virtual std::string publishedCase(const ProblemFiles &, const WantedCase &) const
    {
        return "{}";
    }
    virtual bool isEntryPoint(std::string_view /*symbol*/) const { return false; }
    /// Empty for an operation that is not one of its problems.
    virtual std::string pathOf(const Operation &) const = 0;
    /// Sets how the worker is to run the problem. Fails for code that is not the problem's own.
    virtual bool readMode(const Implementation &, wire::Replay &) const { return false; }
    /// The `source` in the manifest of the problem's own code.
    virtual nlohmann::json sourceOf(const Problem &problem) const;

    /// Null where it has none of that path.
    const Problem *problemAt(std::string_view path) const;
};

std::span<const ProblemSet *const> problemSets();
// These give null where there is none.
const ProblemSet *problemSetNamed(std::string_view name);
const Problem *problemWithWorkload(const Digest &workload);
const Problem *problemWithOperation(const Digest &operation);

/// The set that has an operation among its problems, or null.
const ProblemSet *problemSetOf(const Operation &operation);
/// With what its source adds to a suite's manifest.
Workload completedWorkloadOf(const Run &run);
/// The exact bytes of a problem's file; nothing where there is none. Throws ProblemError.
std::optional<std::string> readProblemFile(const QString &path);

bool isEntryPointOfProblems(std::string_view symbol);
std::optional<Entrant> entrantOf(const Run &run);
/// Nothing for an environment that names its card itself, or a queue that nobody knows.
std::optional<QueueCard> cardBehindQueue(const Catalog &catalog,
                                         const EnvironmentEntry &environment);

// Each is defined in its own folder.
const ProblemSet &gpuModeBoards();
const ProblemSet &flashInferBench();
const ProblemSet &solLeaderboard();

} // namespace ks
