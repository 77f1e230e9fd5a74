#pragma once

// Whether two mean times differ; see docs/rerunning.md. Nothing here may use Qt, as tests/gpu/run
// builds it on machines that have none.

#include "models/base/measurement.h"

#include <limits>
#include <span>

namespace ks {

enum class Verdict : std::uint8_t { Matches, Faster, Slower, Inconclusive, NotComparable };
/// For scripts; never translated.
const char *codeOf(Verdict verdict);

inline constexpr double defaultMargin = 0.05;
/// How far apart two figures with no spread must lie to differ.
inline constexpr double marginWithoutSpread = 0.2;

/// A mean, and how well it is known.
struct Estimate {
    double mean = 0;
    std::optional<double> standardError; ///< Nothing for one figure with no spread.
    /// Of the standard error. Infinite where the source gives a spread but no count.
    double degreesOfFreedom = std::numeric_limits<double>::infinity();
    double rounding = 0; ///< The most by which rounding can have moved the mean.

    /// The measurement must have a value.
    static Estimate fromSummary(const Measurement &measurement);
    static Estimate fromSamples(std::span<const double> samples);
    /// The same in another unit.
    Estimate times(double factor) const;
};

struct Ratio {
    double value = 0; ///< Candidate over baseline.
    /// At 95%, widened by both sides' rounding. Nothing where a side has no spread.
    std::optional<Interval> interval;
};

/// With Welch's t interval. Both means must be above zero.
Ratio ratioOf(const Estimate &candidate, const Estimate &baseline);
Verdict verdictFor(const Ratio &ratio, double margin = defaultMargin);

} // namespace ks
