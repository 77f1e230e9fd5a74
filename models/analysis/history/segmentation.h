#pragma once

// Proposes the places at which a series may change its level; see docs/history.md.

#include <cstdint>
#include <span>
#include <vector>

namespace ks {

/// Beyond so many standard deviations, a point is an outlier.
inline constexpr double outlierDeviations = 3;

/// Returns the first point of each segment. The points are in standard deviations. A segment starts
/// only at a point whose occasion is later than the previous one's.
std::vector<std::size_t> segment(std::span<const double> points,
                                 std::span<const std::int64_t> occasions);

} // namespace ks
