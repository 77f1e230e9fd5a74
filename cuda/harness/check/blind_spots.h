#pragma once

#include "cuda/host/tile.h"
#include "cuda/wire/wire.h"

#include <map>

namespace ks {

/// Gives the root mean square of a slice, which each element's error is measured against at least.
/// An element that cancels to nearly zero is thus judged by the size of its neighbours.
double scaleOf(const std::vector<float> &expected);

/// Measures as wire::Check::maxRelativeError does, and gives nothing where either side is not
/// finite. An error is relative to `leastScale` where that exceeds the expected values.
std::optional<double> maxRelativeError(const std::vector<float> &actual,
                                       const std::vector<float> &expected, double leastScale = 0);

/// Makes the scope of a check say that it shows little if, and only if, it is blind to anything.
void noteBlindSpots(wire::Check &check);

/// Finds out whether a check could have failed: whether zeros, some constant, or a copy of an input
/// would have passed all its comparisons of the output.
class BlindSpots {
public:
    /// Takes note of a comparison with part of a graph's output.
    void add(const Graph &graph, const Tile &expected, double tolerance);
    /// Gives the words of wire::Check::blindTo.
    std::vector<std::string> found() const;

private:
    // The constants that would have passed so far.
    double m_lowest = -infinity;
    double m_highest = infinity;
    /// For each input, by name, whether a copy of it would have passed so far.
    std::map<std::string, bool> m_copyPasses;
};

} // namespace ks
