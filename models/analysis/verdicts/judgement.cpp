#include "models/analysis/verdicts/judgement.h"

#include <algorithm>
#include <cctype>

namespace ks {
namespace {

std::vector<Obstacle> obstaclesIn(const RerunFacts &facts)
{
    const bool onGpu = !facts.onCpu;
    const bool sameWork = onGpu && !facts.reportedOnCpu && !facts.otherSize && !facts.someCases;
    const double shorter = std::min(facts.reported.mean, facts.rerun.mean);
    std::vector<Obstacle> found;
    for (const auto &[obstacle, applies] : {
             std::pair(Obstacle::OnCpu, facts.onCpu),
             {Obstacle::ReportedOnCpu, onGpu && facts.reportedOnCpu},
             {Obstacle::OtherSize, facts.otherSize},
             {Obstacle::SomeCases, facts.someCases},
             {Obstacle::NoReportedTime, !(facts.reported.mean > 0)},
             {Obstacle::TooShortToTime, sameWork && !(facts.rerun.mean > 0)},
             {Obstacle::UnnamedGpu, onGpu && facts.reportedGpu.empty()},
             {Obstacle::OtherGpu,
              onGpu && !facts.reportedGpu.empty() && !isSameGpu(facts.gpu, facts.reportedGpu)},
             {Obstacle::OtherPrecision, onGpu && facts.otherPrecision},
             {Obstacle::Emulated, onGpu && facts.emulated},
             {Obstacle::RuleInDoubt, facts.ruleIsInDoubt},
             {Obstacle::ProblemChanged, facts.problemChanged},
             {Obstacle::UnreliableReport, facts.unreliableReport},
             {Obstacle::OtherEngine, facts.otherEngine},
             {Obstacle::OtherTimer, sameWork && facts.reportedTimer != facts.timer && shorter > 0 &&
                                        shorter < shortKernelNs},
             {Obstacle::OtherLaunching, sameWork && facts.otherLaunching},
         }) {
        if (applies)
            found.push_back(obstacle);
    }
    return found;
}

} // namespace

Judgement judge(const RerunFacts &facts, double margin)
{
    Judgement result{.obstacles = obstaclesIn(facts)};
    if (!result.obstacles.empty() && result.obstacles.front() <= Obstacle::TooShortToTime)
        return result;
    const Ratio ratio = ratioOf(facts.rerun, facts.reported);
    result.ratio = ratio;
    if (!result.obstacles.empty())
        return result;
    result.verdict = verdictFor(ratio, margin);
    // A kernel of ours, or another cache state, could be the whole cause of a difference.
    const bool differs = result.verdict == Verdict::Faster || result.verdict == Verdict::Slower;
    result.testsReport =
        differs ? facts.likeness <= Likeness::SameLibraryCalls && !facts.otherCacheState
                : facts.likeness <= Likeness::SameOperators;
    result.testsReport &= !facts.failsOurCheck;
    return result;
}

bool isSameGpu(std::string_view one, std::string_view other)
{
    // Drivers separate a form factor with a space or a hyphen.
    const auto plain = [](unsigned char letter) {
        return letter == '-' ? ' ' : std::tolower(letter);
    };
    return std::ranges::equal(one, other, {}, plain, plain);
}

} // namespace ks
