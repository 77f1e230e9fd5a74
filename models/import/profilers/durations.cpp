#include "models/import/profilers/durations.h"

#include <algorithm>
#include <utility>

namespace ks::profilers {
namespace {

constexpr double microsecond = 1000;

} // namespace

void DurationFilter::add(std::span<const Launch> launches)
{
    for (const Launch &launch : launches) {
        if (!std::isnan(launch.startNs) && launch.ns > 0)
            m_streams[launch.stream].push_back({launch.startNs, launch.startNs + launch.ns});
    }
}

int DurationFilter::countOvertaking(const Launch &launch) const
{
    if (std::isnan(launch.startNs) || launch.ns == 0)
        return 0;
    const std::vector<Interval> &spans = m_streams.at(launch.stream);
    auto next = std::ranges::upper_bound(spans, launch.startNs, {}, &Interval::low);
    // Some files round both the start and the duration to whole microseconds.
    const double end = launch.startNs + launch.ns - 2 * microsecond;
    int passed = 0;
    for (; passed < 2 && next != spans.end() && next->high < end; ++next)
        ++passed;
    return passed;
}

std::vector<double> DurationFilter::possibleIn(std::span<const Launch> launches)
{
    if (!std::exchange(m_isSorted, true)) {
        for (auto &[stream, spans] : m_streams)
            std::ranges::sort(spans, {}, &Interval::low);
    }
    double shortest = INFINITY;
    for (const Launch &launch : launches)
        shortest = launch.ns > 0 ? std::min(shortest, launch.ns) : shortest;
    // A file that counts whole microseconds rounds a short launch down to 0.
    const bool mayBeZero = shortest == microsecond || std::isinf(shortest);

    std::vector<double> durations;
    for (const Launch &launch : launches) {
        // Kernels can overlap on one stream, so a launch must also be unlike its kernel's others.
        if (launch.ns == 0 && !mayBeZero)
            ++withoutLength;
        else if ((launch.ns > 2 * shortest && countOvertaking(launch) > 0) ||
                 (launches.size() == 1 && countOvertaking(launch) > 1))
            ++overrunning;
        else
            durations.push_back(launch.ns);
    }
    return durations;
}

} // namespace ks::profilers
