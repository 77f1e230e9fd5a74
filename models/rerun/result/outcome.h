#pragma once

#include "models/rerun/plan/plan.h"

#include <QDateTime>

namespace ks {

/// One of a suite's cases that has ended.
struct CaseOutcome {
    std::vector<double> samplesNs;
    std::optional<wire::Check> check;
    std::vector<double> baselineNs;
    std::vector<wire::KernelTime> kernels;
};

/// What a runner did with a plan.
struct RerunOutcome {
    std::optional<RerunPlan> plan; ///< Nothing where none could be made.
    std::optional<wire::Device> device;
    wire::Status status = wire::Status::Unavailable;
    QString failure;
    QString failureCode;            ///< The runner's, where the failure is its own word.
    std::vector<double> samplesNs;  ///< With several cases, those of the one under way.
    std::vector<CaseOutcome> cases; ///< In the plan's order, where that has several.
    std::vector<double> baselineNs; ///< Of the reported implementation, beside a candidate.
    std::optional<wire::Check> check;
    std::map<std::string, double> conditions;
    std::vector<wire::KernelTime> kernels; ///< With several cases, of one call of each.
    QString compilerLog;                   ///< Where a `.cu` file did not compile.
    bool fellBack = false;
    bool unreachable = false; ///< The machine or the device failed, and not the workload.
    bool lacksEngine = false; ///< The machine answers, and cannot run that engine on the device.
    QStringList warnings;
    QStringList notes;
    QDateTime startedAt;

    bool passed() const { return status == wire::Status::Passed; }
    bool onCpu() const { return plan && plan->onCpu(); }
    /// The mean of its samples, or the score of its cases. Only for one that passed.
    Measurement measurement() const;
    /// Nothing was tried, as the run cannot be rerun in this way.
    bool wasSkipped() const { return plan ? !plan->obstacle.isEmpty() : !unreachable; }
    /// Whether it says something about the workload, and so is worth keeping.
    bool isEvidence() const { return plan && device && status != wire::Status::Unavailable; }
};

} // namespace ks
