#pragma once

// The total GPU time of two profiles, which shows what no pair of kernels does: new kernels, and
// more launches; see docs/comparing.md.

#include "models/analysis/sets/pairing.h"

namespace ks {

struct ProfileTotal {
    QString device; ///< The candidate's device, such as `rank 1`.
    double baselineNs = 0, candidateNs = 0;
    bool isPerStep = false;
    /// How many times as long the candidate was recorded. Its total has been divided by that.
    double recordedLonger = 1;
    bool isSlower = false;
    QString file; ///< Set if both sides have several files, and both have one of this name.
};

/// Gives one total for each device and rank of the candidate that has a pair with a verdict. The
/// one that grew most comes first.
std::vector<ProfileTotal> totalsOf(const std::vector<RunPair> &pairs, const Pairing &pairing,
                                   double margin, SampleSource samples);

} // namespace ks
