#pragma once

// Finds where a noisy series of times changes its level; see docs/history.md.

#include <cstdint>
#include <span>
#include <vector>

namespace ks {

/// A stretch of points at one level. It ends where the next starts.
struct Level {
    std::size_t first = 0;
    double value = 0; ///< The median of its points.
};

struct Levels {
    std::vector<Level> levels;
    /// This is the standard deviation of a point around its level, relative to that level.
    double noise = 0;
};

/// There must be at least one value, and all must be above 0. A level starts only at a point whose
/// occasion is later than the previous one's, and differs from its neighbours by over `margin`.
Levels findLevels(std::span<const double> values, std::span<const std::int64_t> occasions,
                  double margin);

// Proposes the places at which a series may change its level; see docs/history.md.

/// Beyond so many standard deviations, a point is an outlier.
inline constexpr double outlierDeviations = 3;

/// Returns the first point of each segment. The points are in standard deviations. A segment starts
/// only at a point whose occasion is later than the previous one's.
std::vector<std::size_t> segment(std::span<const double> points,
                                 std::span<const std::int64_t> occasions);

} // namespace ks
