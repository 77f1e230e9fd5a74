#pragma once

// Proposes the places at which a series may change its level; see docs/history.md.

#include <cstdint>
#include <span>
#include <vector>

namespace ks {

/// Beyond so many standard deviations, a point is an outlier.
inline constexpr double outlierDeviations = 3;

/// Gives the first point of each stretch. The points are in standard deviations, and a stretch
/// starts only where the occasion is later than the one before.
std::vector<std::size_t> segment(std::span<const double> points,
                                 std::span<const std::int64_t> occasions);

} // namespace ks
