#pragma once

// Formats numbers for people, with a decimal point in every language, as in sources and queries.

#include "models/base/measurement.h"

#include <QString>

namespace ks {

/// What a table shows for a value that is not known.
inline constexpr char16_t unknownMark[] = u"—";

struct DisplayUnit {
    QString name;
    double size = 1; ///< In the metric's own unit.
};
/// Returns the unit of time in which the value reads best. Other units stay as they are.
DisplayUnit displayUnit(double value, const Metric &metric);

/// Returns the unit with the decimal prefix that suits the value: TB/s for 2e12 B/s.
DisplayUnit prefixedUnit(double value, const QString &unit);

QString formatSignificant(double value, int digits = 3);
QString formatValue(double value, const Metric &metric, int digits = 3);
/// Shows the significant digits that the source gave: at least three, and at most seven.
QString formatExactly(double value, const Metric &metric);
QString formatNanoseconds(double ns, int digits = 3);
QString formatRatio(double ratio, int digits = 3);
/// Formats a ratio of 1 or more, with enough digits to show how far it is from 1.
QString formatMargin(double ratio);
/// Words a time divided by its baseline's, as "1.42× faster" or "4.83× slower".
QString formatSpeedup(double ratio);
/// Words an interval of such ratios, as "1.41× to 1.43× faster", or "1.02× faster to 1.01× slower".
QString formatSpeedup(const Interval &ratios);
/// Returns "+1.3%" for a ratio of 1.013.
QString formatChange(double ratio);
/// Words a floor divided by a time as a percentage or, above 100%, as "under the floor".
QString formatSpeedOfLight(double share);
/// Returns "34.7%" for 0.347.
QString formatPercent(double share);

QString formatWithPrefix(double value, const QString &unit);
QString formatBytes(std::int64_t bytes);
QString formatFlops(double flops);
QString formatCount(std::int64_t count);
/// Returns a date in UTC, such as `2026-03-05`, or "unknown" for 0.
QString formatDate(std::int64_t msSince1970);
/// Returns a time in UTC, such as `2026-03-05 08:38`.
QString formatMoment(std::int64_t msSince1970);
/// Returns text such as "40 s", "12 min" or "3.5 h".
QString formatWait(double seconds);
/// Names the statistic that the value is, such as "mean", in the user's language.
QString formatStatistic(const Measurement &measurement);
/// Returns text such as "21.7 ms · mean of 100 · std 47.7 µs", with as much as is known.
QString formatMeasurement(const Measurement &measurement);

} // namespace ks
