#pragma once

#include "models/rerun/plan/plan.h"

#include <QDateTime>

namespace ks {

/// Why a rerun ended without a result.
struct RerunFailure {
    wire::Status status = wire::Status::Unavailable;
    Fact fact;
    /// Only the runner's own failures state this. Others fall on the code that ran last.
    std::optional<wire::Blame> blame;
};

struct CaseOutcome {
    std::vector<double> samplesNs;
    std::vector<double> baselineNs; ///< The baseline's samples, where a candidate took turns.
    std::optional<wire::Check> check;
    std::vector<wire::KernelTime> kernels;
};

/// What a runner did with a plan.
struct RerunOutcome {
    std::optional<RerunPlan> plan; ///< It is absent where none could be made.
    std::optional<wire::Device> device;
    wire::Status status = wire::Status::Unavailable;
    std::vector<CaseOutcome> cases; ///< There is one for each of the plan's, from the start.
    QDateTime startedAt;
    Fact failure;
    wire::Notice cause; ///< This is what the runner named: a failure, or the fault of a check.
    wire::Blame blame = wire::Blame::Workload;
    bool unreachable = false; ///< The runner or its device never answered, or the connection broke.
    bool compiles = false; ///< There was no GPU, so a `.cu` file was only compiled, with success.
    std::map<std::string, double> conditions;
    std::vector<Fact> warnings, notes;
    std::vector<wire::MachineCode> machineCode; ///< It is that of the candidate, if there is one.
    std::vector<Fact> codeNotes;                ///< These say what of that is missing.
    std::optional<wire::ProfilePages> profile;  ///< A job that profiles has this and no samples.

    bool passed() const { return status == wire::Status::Passed; }
    /// Whether it passed and was timed. Triton's interpreter only checks.
    bool hasTime() const { return passed() && (!plan || plan->request.isTimed()); }
    bool onCpu() const { return plan && plan->onCpu(); }
    /// Returns the check that stands for all: one that failed, or that with the largest error.
    std::optional<wire::Check> check() const;
    /// Returns the code for why a check, a candidate or the reported code failed, if one did.
    std::string fault() const;
    /// Returns what the compiler said, where a `.cu` file did not compile.
    QString compilerLog() const;
    /// Adds up the kernels of one call of each case.
    std::vector<wire::KernelTime> kernels() const;
    /// Returns the statistics of one case, or the score of several. It must have a time.
    Measurement measurement() const;
    /// Returns the half of a candidate's rerun that is its baseline's, if it passed.
    std::optional<RerunOutcome> baselineHalf() const;
    /// Whether nothing was tried, as the task cannot be run in this way.
    bool wasSkipped() const
    {
        return plan ? plan->prerequisites.obstacle().has_value() : !unreachable;
    }
    /// Whether it says something about the workload, and so is worth keeping.
    bool isEvidence() const { return plan && device && status != wire::Status::Unavailable; }
};

} // namespace ks
