#pragma once

// Where a noisy series of times changes its level; see docs/history.md.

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
    /// The standard deviation of a point around its level, as a share of that.
    double noise = 0;
};

/// The values must be above 0, and there must be one at least. A level starts only where the
/// occasion is later than the one before, and differs from its neighbours by more than `margin`.
Levels findLevels(std::span<const double> values, std::span<const std::int64_t> occasions,
                  double margin);

} // namespace ks
