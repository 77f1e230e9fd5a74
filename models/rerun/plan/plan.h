#pragma once

#include "cuda/wire/wire.h"
#include "models/base/section.h"
#include "models/catalog/run.h"
#include "models/rerun/plan/candidate.h"
#include "models/rerun/plan/method.h"
#include "models/rerun/plan/reported_method.h"
#include "models/rerun/plan/target.h"

#include <chrono>
#include <nlohmann/json.hpp>

namespace ks {

class Engine;

struct PlanError {
    QString text;
};

/// Whose code the PyTorch engine runs: what was timed, or the problem's own.
enum class Code : std::uint8_t { Reported, Reference };

/// What the user asked for. Whatever is left open follows the report.
struct RerunOptions {
    std::string device = "cuda:0";
    std::optional<Schedule> schedule;
    Sizes sizes;
    std::string rangeAxis; ///< The one among them that is a step of a range, if any is.
    bool fit = false;
    bool breakdown = false;
    std::optional<int> trials, warmup;
    std::optional<wire::Cache> cache;
    std::optional<wire::Timer> timer;
    std::vector<int> cases; ///< Of a suite, from 0. Empty for those that its score counts.
    /// To plan for a GPU that is not there, such as `sm_90`.
    std::string architecture;
    wire::Tf32 tf32 = wire::Tf32::Default;
    QString dumpFolder;
    std::optional<std::chrono::seconds> silenceLimit;
    std::optional<std::chrono::seconds> timeLimit; ///< From the runner's first word.
    std::optional<std::string> engine;             ///< By name.
    std::optional<Candidate> candidate;
    std::optional<Code> code;
    QStringList problemFolders;             ///< Checkouts on this machine.
    std::vector<std::string> absentSources; ///< The digests of those that could not be had.
    bool trusts = false;                    ///< Downloaded code may run without a question.
    bool sandbox = true;
    Target target;
};

/// An estimate for all of a rerun's runs together.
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

/// The project of a candidate, or of a recipe of the user's.
inline constexpr const char *usersProject = "Local kernels";

/// Code that a rerun times, as the library records it.
struct Contender {
    Method::Kind kind = Method::Kind::Unfused;
    std::string project;
    nlohmann::json manifest; ///< Of an implementation. Its operation is filled in later.
};

/// How the result is checked before it is timed.
struct CheckRule {
    std::string reference, comparator; ///< For the protocol's manifest.
    QString ifWrong;
};

/// How the cases of a plan stand to their suite.
struct SuiteChoice {
    ScoreRule rule = ScoreRule::Last;
    bool isWhole = true; ///< They include all that the score counts.
};

/// Downloaded code that a plan would run.
struct ForeignCode {
    QString name, origin;
    Digest digest;

    bool operator==(const ForeignCode &) const = default;
};

/// What a replay waits for, in the order in which that is seen to.
struct Wants {
    const ProblemSet *problems = nullptr;
    bool source = false;
    QStringList recorded; ///< Paths within the problem's set.
    std::vector<ForeignCode> agreement;

    bool downloads() const { return source || !recorded.isEmpty(); }
};

/// What is to be run, and what the result will speak to. It has the same form for every engine.
struct RerunPlan {
    const Engine *engine = nullptr;
    wire::Request request;
    ReportedMethod reported;
    std::optional<std::int64_t> freeBytes;

    // The engine fills in the rest.
    QString subject; ///< The recipe's name, or the problem's path.
    Contender timed;
    std::optional<Contender> baseline; ///< Takes turns with it.
    std::optional<CheckRule> check;
    Method traits; ///< Those that only the engine knows; method() has all.
    std::string protocolPrefix;
    /// Set where the reported size is unknown, and this problem's stands in.
    const Problem *atTodaysSize = nullptr;
    Sizes changedSizes; ///< Those that differ from the reported workload's.
    /// The inputs' shapes by name. An engine that cannot know them gives none, and its runner then
    /// tells them in order.
    std::map<std::string, Shape> shapes;
    std::vector<Shape> toldShapes;
    Work work;
    wire::Memory memory; ///< Only the flush, unless the engine plans memory.
    std::optional<Duration> duration;
    /// A runner that says nothing for this long counts as hung.
    std::chrono::seconds silenceLimit{};
    QString obstacle; ///< What the user must set up before it can start.
    Wants wants;      ///< What that obstacle is, as far as this program can see to it.
    /// Large files that join the request only when it is sent, by the names that they have there.
    std::map<std::string, QString> attachments;
    QString cpuAdvice; ///< What a run on the CPU is good for.
    Section description;
    nlohmann::ordered_json details = nlohmann::ordered_json::object(); ///< For `--format json`.

    std::optional<SuiteChoice> suite;
    /// For a suite, a plan for each chosen case. Where that is one, the rest of this plan is that
    /// case's too, and otherwise it holds only what they share.
    std::vector<RerunPlan> cases;
    int caseNumber = 0;

    /// Those of its cases, or else itself.
    std::span<const RerunPlan> parts() const
    {
        return cases.empty() ? std::span(this, 1) : std::span(cases);
    }
    /// Of the cases that its figure counts.
    std::vector<Work> scoredWork() const;

    /// Also for the half of a rerun that is its baseline.
    std::optional<Candidate> candidate() const;
    bool onCpu() const { return request.device == "cpu"; }
    bool plansMemory() const;
    /// Than the report's, or perhaps so.
    bool isAtAnotherSize() const { return !changedSizes.empty() || atTodaysSize; }
    /// Nothing where that depends on the free memory or a workspace, and it is not known yet.
    std::optional<bool> fits() const;
    /// Whether it fits at least if cuDNN takes an engine that needs no workspace.
    bool mayStart() const;
    /// Such as "batch_size=1 dim1=64".
    QString describeChangedSizes() const;
    Method method(bool fellBack) const;
    /// With its attachments. Throws PlanError.
    wire::Request requestToSend() const;
    /// Makes it the plan of the baseline alone, if it has one.
    void keepOnlyBaseline();
};

/// What a runner has said of cuDNN's plans on one device, for each size that it was asked about.
using CudnnAnswers = std::map<Sizes, wire::Memory>;

/// Needs no GPU. `devices` tell what is free for fitting, where they have the one asked for.
/// Throws PlanError.
RerunPlan planRerun(const Run &run, const RerunOptions &options,
                    const std::vector<wire::Device> &devices = {}, const CudnnAnswers &cudnn = {});

} // namespace ks
