#pragma once

#include "cuda/harness/wire.h"
#include "models/catalog/run.h"
#include "models/rerun/binding.h"
#include "models/rerun/target.h"

#include <chrono>

namespace ks {

enum class Engine : std::uint8_t { Native, Torch };

struct PlanError {
    QString text;
};

/// A file of the user's that defines `ModelNew`.
struct Candidate {
    std::string name;
    std::string source;

    /// Throws PlanError.
    static Candidate read(const QString &path);
};

/// What the user asked for. Whatever is left open follows the report.
struct RerunOptions {
    std::string device = "cuda:0";
    std::optional<Schedule> schedule;
    Sizes sizes;
    bool fit = false;
    std::optional<int> trials, warmup;
    std::optional<wire::Cache> cache;
    wire::Tf32 tf32 = wire::Tf32::Default;
    QString dumpFolder;
    std::optional<std::chrono::seconds> silenceLimit;
    std::optional<std::chrono::seconds> timeLimit; ///< From the runner's first word.
    std::optional<Engine> engine;
    std::optional<Candidate> candidate;
    Target target;
};

/// How the reported run was made, as far as that is known.
struct ReportedMethod {
    std::optional<Schedule> schedule; ///< Eager is unfused, and compiled is fused.
    std::optional<wire::Cache> cache;
    bool cacheIsAssumed = false;
    bool isLocal = false; ///< The run is itself a rerun.
    std::optional<int> trials, warmup;

    static ReportedMethod of(const Run &run);
};

/// An estimate for all of a rerun's runs together.
struct Duration {
    enum class Basis : std::uint8_t { Report, Datasheet, CpuWork };

    double ns = 0;
    Basis basis = Basis::Report;
};

struct RerunPlan {
    wire::Request request;
    // Empty for the PyTorch engine.
    Binding binding; ///< At the reported sizes.
    Graph graph;
    Program program; ///< Empty for the CPU too.
    /// Set where the reported size is unknown, and this problem's stands in.
    const kernelbench::KnownProblem *atTodaysSize = nullptr;
    std::vector<Shape> inputShapes; ///< Of a replayed problem, once it has told them.
    Work work;
    QString obstacle; ///< What the user must set up before it can start.
    ReportedMethod reported;
    Sizes changedSizes; ///< Those that differ from the reported workload's.
    bool changesPrecision = false;
    std::int64_t peakBytes = 0;
    std::optional<std::int64_t> freeBytes;
    std::optional<Duration> duration;
    /// A runner that says nothing for this long counts as hung.
    std::chrono::seconds silenceLimit{};

    bool onCpu() const { return request.device == "cpu"; }
    bool isReplay() const { return request.replay.has_value(); }
    bool hasCandidate() const { return request.replay && request.replay->hasCandidate(); }
    /// The recipe's name, or the problem's path.
    QString subject() const;
    /// Than the report's, or perhaps so.
    bool isAtAnotherSize() const { return !changedSizes.empty() || atTodaysSize; }
    /// As far as is known.
    bool fits() const { return peakBytes <= freeBytes.value_or(peakBytes); }
    /// What a GPU launches.
    QStringList stepLabels() const;
    /// Such as "batch_size=1 dim1=64".
    QString describeChangedSizes() const;
};

/// Needs no GPU. `devices` tell what is free for fitting, where they have the one asked for. On the
/// CPU, sizes shrink until the whole rerun takes seconds, unless the options set some or PyTorch
/// runs it. Throws PlanError.
RerunPlan planRerun(const Run &run, const RerunOptions &options,
                    const std::vector<wire::Device> &devices = {});

} // namespace ks
