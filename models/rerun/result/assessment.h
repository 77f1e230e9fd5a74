#pragma once

// The verdict on a rerun; see docs/rerunning.md.

#include "models/analysis/verdicts/verdict_text.h"
#include "models/rerun/result/differences.h"

namespace ks {

/// Where a candidate would stand among the published runs of its workload on its GPU.
struct Placement {
    std::uint32_t rank = 0; ///< 0 where it cannot be placed.
    std::uint32_t of = 0;   ///< With itself.
    QString sentence;
};

/// How a rerun stands to the run that it checked.
struct Assessment {
    std::optional<Verdict> verdict; ///< Nothing after a failure, or for a report of unknown size.
    /// Nothing for other work or a CPU, where the quotient of the two times would mean nothing.
    std::optional<Ratio> ratio;
    QString reason;
    /// Whether the verdict is about the report, rather than about another implementation.
    bool testsReport = false;
    bool checkedIsLocal = false; ///< There is no report, but an earlier rerun.
    std::vector<Difference> differences;
    QStringList caveats; ///< About the report's figures.

    /// Each GPU's floor over its time.
    std::optional<double> reportedShare, localShare;
    /// The local card's own rates, where they set its floor in place of a datasheet.
    std::optional<Datasheet> measuredRates;

    /// A candidate's time over that of the baseline with which it took turns.
    std::optional<Ratio> againstBaseline;
    std::optional<Verdict> baselineVerdict;
    std::optional<Placement> placement; ///< Only for a candidate.
};

Assessment assess(const Run &reported, const RerunSummary &summary, double margin = defaultMargin);
inline Assessment assess(const Run &reported, const RerunOutcome &outcome,
                         double margin = defaultMargin)
{
    return assess(reported, RerunSummary::of(outcome), margin);
}

} // namespace ks
