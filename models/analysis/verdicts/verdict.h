#pragma once

// Decides whether two mean times differ; see docs/rerunning.md. Nothing here may use Qt, as
// tests/gpu/run builds it on machines that have none.

#include "models/base/measurement.h"

#include <limits>
#include <span>

namespace ks {

enum class Verdict : std::uint8_t { Matches, Faster, Slower, Inconclusive, NotComparable };
/// Returns the verdict's untranslated name, as scripts use it.
const char *codeOf(Verdict verdict);

inline constexpr double defaultMargin = 0.05;
/// How far apart two figures with no spread must lie to differ.
inline constexpr double marginWithoutSpread = 0.2;

/// A mean, and how well it is known.
struct Estimate {
    double mean = 0;
    std::optional<double> standardError; ///< Unset for a single figure with no spread.
    /// These belong to the standard error. They are infinite if the source gives no sample count.
    double degreesOfFreedom = std::numeric_limits<double>::infinity();
    double rounding = 0; ///< The most by which rounding can have moved the mean.

    /// The measurement must have a value.
    static Estimate fromSummary(const Measurement &measurement);
    static Estimate fromSamples(std::span<const double> samples);
    /// Returns the estimate scaled by `factor`.
    Estimate times(double factor) const;
};

struct Ratio {
    double value = 0; ///< The candidate divided by the baseline.
    /// The 95% interval is widened by both sides' rounding. It is unset if a side has no spread.
    std::optional<Interval> interval;
};

/// Computes the ratio with Welch's t interval. Both means must be above zero.
Ratio ratioOf(const Estimate &candidate, const Estimate &baseline);
Verdict verdictFor(const Ratio &ratio, double margin = defaultMargin);

} // namespace ks
