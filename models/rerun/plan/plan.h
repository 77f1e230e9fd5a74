#pragma once

#include "models/rerun/plan/method.h"
#include "models/rerun/plan/options.h"
#include "models/rerun/plan/task.h"

#include <nlohmann/json.hpp>

namespace ks {

class Engine;

/// An estimate of how long the warm-up and the trials take.
struct Duration {
    enum class Basis : std::uint8_t {
        Report,
        Datasheet,
        CpuWork,
        ReportOnceCompiled,
        OwnAttention
    };

    double ns = 0;
    Basis basis = Basis::Report;
};

/// Code is compiled for this architecture where no GPU is known.
inline constexpr const char *usualArchitecture = "sm_90";

/// The library files a candidate, or a recipe of the user's, under this project.
inline constexpr const char *usersProject = "Local kernels";

/// Code that a rerun times, as the library records it.
struct TimedCode {
    Method::Kind kind = Method::Kind::Unfused;
    std::string project;
    nlohmann::json manifest; ///< An implementation's manifest, whose operation is filled in later.
};

/// How the result is checked before it is timed, as the protocol's manifest names it.
struct CheckRule {
    std::string reference, comparator;
};

/// How the cases of a plan stand to their suite.
struct SuiteChoice {
    ScoreRule rule = ScoreRule::Last;
    std::size_t total = 1;
    bool isWhole = true; ///< The plan has all the cases that the score counts.
};

/// Downloaded code that a plan would run.
struct ForeignCode {
    Fact name, origin;
    Digest digest;
};

/// What must be downloaded or agreed to before a plan can run, in the order in which that is done.
struct Prerequisites {
    const ProblemSet *problems = nullptr;
    bool source = false;  ///< The reported code has not been downloaded yet.
    QStringList recorded; ///< These files of recorded inputs are missing from the problem's set.
    std::vector<ForeignCode> consent;

    bool needDownloads() const { return source || !recorded.isEmpty(); }
    /// Returns the first that is not met.
    std::optional<Fact> obstacle() const;
};

/// One line of a plan's description.
struct PlanEntry {
    Fact label, value;
};

/// The part of a plan that differs from case to case.
struct CasePlan {
    int number = 0;
    Sizes sizes;        ///< The runner is sent these.
    Sizes changedSizes; ///< These differ from the task's own.
    /// The inputs' shapes by name. An engine that cannot know them gives none, and its runner then
    /// tells them in order.
    std::map<std::string, Shape> shapes;
    std::vector<Shape> toldShapes;
    /// A problem of the user's has this from its recipe, or once the runner has told it.
    std::optional<wire::Survey> survey;
    Work work;
    std::optional<wire::Memory> memory; ///< It is absent where only a run can tell.
    std::optional<Duration> duration;
    std::vector<Fact> assumptions;
    std::vector<PlanEntry> entries;
    nlohmann::ordered_json details = nlohmann::ordered_json::object(); ///< Further keys for JSON.
};

/// Returns the memory of the case that needs the most, as the cases run one after another.
std::optional<wire::Memory> peakMemoryOf(std::span<const CasePlan> cases);
std::optional<Duration> totalDurationOf(std::span<const CasePlan> cases);

/// What is to be run. It has the same form for every engine.
struct RerunPlan {
    const Engine *engine = nullptr;
    wire::Request request;
    std::optional<wire::Device> device; ///< It is absent until a runner has described it.
    std::optional<Candidate> candidate; ///< The half of a rerun that is its baseline keeps it too.
    std::int64_t flushBytes = 0;

    // The engine fills in the rest.
    std::vector<CasePlan> cases; ///< There is at least one.
    std::optional<SuiteChoice> suite;
    QString subject; ///< The recipe's name, or the problem's path.
    TimedCode timed;
    std::optional<TimedCode> baseline; ///< It takes turns with the timed code.
    std::optional<CheckRule> check;
    Method traits; ///< It has what only the engine knows, and method() adds the rest.
    /// The reported size is unknown, and this problem's stands in.
    const Problem *atTodaysSize = nullptr;
    bool queueIsFlush = false; ///< The work that is queued before a trial also flushes the cache.
    std::chrono::seconds silenceLimit{}; ///< A runner that is silent for this long counts as hung.
    Prerequisites prerequisites;
    /// Large files that join the request only when it is sent, by the names that they have there.
    std::map<std::string, QString> attachments;
    std::vector<PlanEntry> entries; ///< The first says what runs.
    nlohmann::ordered_json details = nlohmann::ordered_json::object(); ///< Further keys for JSON.

    /// Makes `cases` those that the options choose of `total`. `rule` is set for a suite.
    std::optional<Fact> chooseCases(std::optional<ScoreRule> rule, std::size_t total,
                                    const RerunOptions &options);
    /// Makes the candidate the timed code, and what was timed so far its baseline.
    void timeCandidate(const char *symbol);
    /// Returns a request that only compiles the candidate, if that is a `.cu` file.
    std::optional<wire::Request> compileRequest(const std::string &architecture) const;
    /// Makes it the plan of the baseline alone, if it has one.
    void keepOnlyBaseline();

    /// Whether a case with so many samples has all that were to be taken.
    bool hasAllSamples(std::size_t count) const;
    bool onCpu() const { return request.device == "cpu"; }
    ScoreRule rule() const { return suite.value_or(SuiteChoice()).rule; }
    std::optional<std::int64_t> freeBytes() const;
    /// Returns nothing while the free memory or a library's workspace is unknown.
    std::optional<bool> fits(const std::optional<wire::Memory> &memory) const;
    std::optional<bool> fits() const { return fits(peakMemoryOf(cases)); }
    /// Whether its engine can shrink the workload until it fits.
    bool canShrink() const;
    /// Returns those of all its cases.
    Sizes changedSizes() const;
    /// Lists them for labels and titles, as in "batch_size=1 dim1=64".
    QString changedSizesLabel() const;
    bool isAtAnotherSize() const { return !changedSizes().empty() || atTodaysSize; }
    Method method() const;
};

/// Of `total` cases, returns the numbers of those that a rule counts.
std::vector<int> scoredCases(ScoreRule rule, std::size_t total);
/// Lists sizes as in "k=256 m=128". A size of 0 is usually that of an absent group's rows.
QString sizesLabel(const Sizes &sizes, bool withZeros = false);

} // namespace ks
