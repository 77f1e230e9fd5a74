#pragma once

#include "cuda/host/tile.h"
#include "cuda/wire/wire.h"

#include <map>

namespace ks {

/// What each element's error is measured against at least: the root mean square of its slice. An
/// element that cancels to nearly zero is thus judged by the size of its neighbours.
double scaleOf(const std::vector<float> &expected);

/// The measure of wire::Check::maxRelativeError; nothing where either side is not finite.
/// An error is relative to `leastScale` where that exceeds the expected values.
std::optional<double> maxRelativeError(const std::vector<float> &actual,
                                       const std::vector<float> &expected, double leastScale = 0);

/// Adds to the scope of a check that it shows little, if it was blind to anything.
void noteBlindSpots(wire::Check &check);

/// Takes the note that says why a check failed out of the others.
wire::Notice takeFault(std::vector<wire::Notice> &notes);

/// Finds out whether a check could have failed: whether zeros, some constant, or a copy of an input
/// would have passed all its comparisons of the output.
class BlindSpots {
public:
    /// Takes note of a comparison with part of a graph's output.
    void add(const Graph &graph, const Tile &expected, double tolerance);
    /// The words of wire::Check::blindTo.
    std::vector<std::string> found() const;

private:
    // The constants that would have passed so far.
    double m_lowest = -infinity;
    double m_highest = infinity;
    /// For each input, by name, whether a copy of it would have passed so far.
    std::map<std::string, bool> m_copyPasses;
};

} // namespace ks
