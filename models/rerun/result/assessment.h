#pragma once

// The verdict on a rerun; see docs/rerunning.md. present/rerun/explanation.h puts it into words.

#include "models/analysis/verdicts/judgement.h"
#include "models/rerun/result/summary.h"

namespace ks {

/// Where a candidate would stand among the published runs of its workload on its GPU.
struct Placement {
    Run leader;
    double leaderNs = 0;
    std::vector<Obstacle> obstacles;
    bool otherCacheState = false;
    std::uint32_t rank = 0; ///< It is 0 where the candidate cannot be placed.
    std::uint32_t of = 0;   ///< This counts the candidate too.
};

/// How a rerun stands to its report, to its GPU's limit and to its baseline.
struct Assessment {
    /// There is no verdict after a failure, without a report, or for a report of unknown size.
    std::optional<Verdict> verdict;
    /// There is no ratio for other work or a CPU, where the quotient would mean nothing.
    std::optional<Ratio> ratio;
    std::vector<Obstacle> obstacles;
    Likeness likeness = Likeness::OtherCode;
    /// Whether the verdict is about the report, rather than about another implementation.
    bool testsReport = false;

    /// Each is its GPU's floor over its time.
    std::optional<double> reportedShare, localShare;
    std::optional<Floor> localFloor;
    /// The local card's own rates, where they set its floor in place of a datasheet.
    std::optional<Datasheet> measuredRates;

    /// A candidate's time over that of the baseline with which it took turns.
    std::optional<Ratio> againstBaseline;
    std::optional<Verdict> baselineVerdict;
    std::optional<Placement> placement; ///< Only a candidate has one.

    /// Whether a candidate is slower than its baseline, or a rerun refutes its report.
    bool isSetback() const
    {
        return baselineVerdict == Verdict::Slower ||
               (testsReport && (verdict == Verdict::Slower || verdict == Verdict::Faster));
    }
};

Assessment assess(const RerunTask &task, const RerunSummary &summary, double margin);

/// Returns how the checked run's calls were launched: `callsPerSample` and `queued`, with its
/// timer.
Method launchingOf(const Run &reported, const TaskHarness &theirs);
bool isLaunchedAlike(const Method &one, const Method &other);
/// Names the GPU as a driver does. The name is empty if neither the report nor its source tells.
QString exactGpuOf(const Run &reported);

} // namespace ks
