#include "cuda/wire/stopping.h"

#include <bit>
#include <cmath>

namespace ks::wire {

StoppingRule::StoppingRule(const Request &request)
    : m_trials(request.trials), m_budget(request.budget), m_margin(request.margin),
      m_isPartOfScore(request.cases.size() > 1)
{
}

void StoppingRule::add(const Sample &sample)
{
    Side &side = m_sides[sample.baseline ? 1 : 0];
    const double step = sample.ns - side.mean;
    side.mean += step / ++side.count;
    side.squares += step * (sample.ns - side.mean);
}

bool StoppingRule::isMet(double seconds) const
{
    if (m_budget == 0)
        return rounds() >= m_trials;
    if (rounds() >= mostSamples || (rounds() >= leastSamples && seconds >= m_budget))
        return true;
    return rounds() % firstLook == 0 &&
           std::has_single_bit(static_cast<unsigned>(rounds() / firstLook)) && isDecided();
}

bool StoppingRule::isDecided() const
{
    double variance = 0;
    for (const Side &side : m_sides) {
        if (side.count > 0)
            variance += side.squares / (side.count - 1) / side.count / (side.mean * side.mean);
    }
    // This is a little above Student's t from the first look on, so the explorer's interval lies
    // within this one, and gives the same verdict.
    const double t = 1.96 + 2.6 / (rounds() - 1);
    const double reach = std::exp(wideningForLooks * t * std::sqrt(variance));
    // With no verdict of its own to wait for, a mean must be known to within half the margin.
    if (m_sides[1].count == 0 || m_isPartOfScore)
        return reach <= 1 + m_margin / 2;
    const double ratio = m_sides[0].mean / m_sides[1].mean;
    const double low = ratio / reach, high = ratio * reach;
    return low > 1 + m_margin || high < 1 - m_margin ||
           (low >= 1 - m_margin && high <= 1 + m_margin);
}

} // namespace ks::wire
