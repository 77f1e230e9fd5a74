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
    double startNs = NAN;          ///< NaN unless the file has both the start and the stream.
    std::size_t stream = 0;        ///< A hash that stands for the device and the stream.
    std::int64_t correlation = -1; ///< In a PyTorch trace, this identifies the call on the host.
};

class DurationFilter {
public:
    /// Records launches. All of a profile's launches must be added before any are filtered.
    void add(std::span<const Launch> launches);
    /// Returns the plausible durations among the launches of one kernel on the same work.
    std::vector<double> possibleIn(std::span<const Launch> launches);

    std::int64_t withoutLength = 0;
    std::int64_t overrunning = 0;

private:
    /// Counts the later launches on the same stream that end before this one does, up to two.
    int countOvertaking(const Launch &launch) const;

    std::unordered_map<std::size_t, std::vector<Interval>> m_streams;
    bool m_isSorted = false;
};

} // namespace ks::profilers
