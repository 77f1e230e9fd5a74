#pragma once

#include <span>
#include <vector>

namespace ks {

/// Dots along a line, moved across it so that none hides another. All is in pixels.
struct Swarm {
    double diameter = 0;
    std::vector<double> offsets;

    /// The dots shrink until they fit within `room` on each side of the line. If even small ones do
    /// not, they overlap.
    static Swarm of(std::span<const double> places, double room);
};

} // namespace ks
