#pragma once

// Whether two mean times differ; see docs/measuring.md.

#include "models/manifest/measurement.h"

#include <QString>
#include <span>

namespace ks {

enum class Verdict : std::uint8_t { Matches, Faster, Slower, Inconclusive, NotComparable };
/// For scripts; never translated.
const char *codeOf(Verdict verdict);
QString describe(Verdict verdict);

inline constexpr double defaultMargin = 0.05;

/// A mean, and how well it is known.
struct Estimate {
    double mean = 0;
    double standardError = 0; ///< 0 where the source reports no spread.
    double rounding = 0;      ///< The most by which rounding can have moved the mean.
    std::span<const double> samples;

    /// The measurement must have a value.
    static Estimate fromSummary(const Measurement &measurement);
    static Estimate fromSamples(std::span<const double> samples);
};

struct Ratio {
    double value = 0;  ///< Candidate over baseline.
    Interval interval; ///< At 95%, widened by both sides' rounding.
};

/// The same inputs always give the same interval. Both means must be above zero.
Ratio ratioOf(const Estimate &candidate, const Estimate &baseline);
/// Such as "1.02× the reported time (95% interval 1.01 to 1.03)".
QString describeRatio(const Ratio &ratio, const QString &ofWhat);
Verdict verdictFor(const Interval &ratio, double margin = defaultMargin);

} // namespace ks
