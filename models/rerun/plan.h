#pragma once

#include "cuda/harness/wire.h"
#include "models/catalog/run.h"

#include <chrono>

namespace ks {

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
};

/// How the reported run was made, as far as that is known.
struct ReportedMethod {
    std::optional<Schedule> schedule; ///< Eager is unfused, and compiled is fused.
    std::optional<wire::Cache> cache;
    bool cacheIsAssumed = false;
    std::optional<int> trials, warmup;

    static ReportedMethod of(const Run &run);
};

struct RerunPlan {
    wire::Request request;
    const Recipe *recipe = nullptr;
    Graph graph;
    ReportedMethod reported;
    Sizes changedSizes; ///< Those that differ from the reported workload's.
    bool changesPrecision = false;
    QStringList steps; ///< What a GPU launches; empty for the CPU.
    std::int64_t peakBytes = 0;
    /// A runner that says nothing for this long counts as hung.
    std::chrono::seconds silenceLimit{};

    bool onCpu() const { return request.device == "cpu"; }
    /// Such as "batch_size=1 dim1=64".
    QString describeChangedSizes() const;
};

struct PlanError {
    QString text;
};

/// Needs no GPU. `freeBytes` is what fitting may use. On the CPU, sizes shrink until the whole
/// rerun takes seconds, unless the options set some. Throws PlanError.
RerunPlan planRerun(const Run &run, const RerunOptions &options,
                    std::optional<std::int64_t> freeBytes = {});

} // namespace ks
