#pragma once

#include "models/analysis/verdict.h"
#include "models/rerun/plan.h"

#include <QDateTime>

namespace ks {

/// What a runner did with a plan.
struct RerunOutcome {
    std::optional<RerunPlan> plan; ///< Nothing where none could be made.
    std::optional<wire::Device> device;
    wire::Status status = wire::Status::Unavailable;
    QString failure;
    std::vector<double> samplesNs;
    std::optional<wire::Check> check;
    std::map<std::string, double> conditions;
    bool fellBack = false;
    QStringList warnings;
    QStringList notes;
    QDateTime startedAt;

    bool passed() const { return status == wire::Status::Passed; }
    bool onCpu() const { return plan && plan->onCpu(); }
};

/// How a rerun stands to the run that it checked.
struct Assessment {
    std::optional<Verdict> verdict; ///< Nothing after a failure, or for a report of unknown size.
    /// Nothing for other work or a CPU, where the quotient of the two times would mean nothing.
    std::optional<Ratio> ratio;
    QString reason;
    QStringList caveats; ///< Differences from the report that do not rule out a verdict.
};

Assessment assess(const Run &reported, const RerunOutcome &outcome, double margin = defaultMargin);

} // namespace ks
