#pragma once

// Finds the launches whose recorded duration cannot be true.

#include "models/base/measurement.h"

#include <cmath>
#include <span>
#include <unordered_map>
#include <vector>

namespace ks::profilers {

struct Launch {
    double ns = 0;
    double startNs = NAN;   ///< It is not a number unless the file has both it and the stream.
    std::size_t stream = 0; ///< A hash that stands for the device and the stream.
    std::int64_t correlation = -1; ///< In a PyTorch trace, it leads to the call on the host.
};

class DurationFilter {
public:
    /// Takes note of launches. It must have seen all of a profile's before the first is filtered.
    void add(std::span<const Launch> launches);
    /// Gives the durations that can be true, among the launches of one kernel on like work.
    std::vector<double> possibleIn(std::span<const Launch> launches);

    std::int64_t withoutLength = 0;
    std::int64_t overrunning = 0;

private:
    /// Counts the next launches on its stream that end before it does, up to two.
    int countPassedBy(const Launch &launch) const;

    std::unordered_map<std::size_t, std::vector<Interval>> m_streams;
    bool m_isSorted = false;
};

} // namespace ks::profilers
