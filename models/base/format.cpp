#include "models/base/format.h"

#include "models/base/text.h"

#include <QDateTime>
#include <QLocale>
#include <QTimeZone>
#include <array>
#include <cmath>

namespace ks {
namespace {

DisplayUnit unitAmong(double value, double step, std::initializer_list<const char *> prefixes,
                      const QString &unit)
{
    const auto *prefix = prefixes.begin();
    double size = 1;
    for (; prefix + 1 != prefixes.end() && value / size >= 999.5; ++prefix)
        size *= step;
    return {*prefix + unit, size};
}

QString formatIn(double value, const DisplayUnit &unit)
{
    const bool whole = unit.size == 1 && value == std::round(value);
    return (whole ? QString::number(value) : formatSignificant(value / unit.size)) + ' ' +
           unit.name;
}

} // namespace

DisplayUnit prefixedUnit(double value, const QString &unit)
{
    return unitAmong(value, 1000, {"", "k", "M", "G", "T", "P"}, unit);
}

DisplayUnit displayUnit(double value, const Metric &metric)
{
    const std::optional<double> scale = metric.nanosecondsPerUnit();
    if (!scale)
        return {toQString(metric.unit), 1};
    constexpr std::array names = {"ns", "µs", "ms", "s"};
    std::size_t index = 0;
    double size = 1 / *scale;
    for (; index + 1 < names.size() && std::abs(value) / size >= 999.5; ++index)
        size *= 1000;
    return {names[index], size};
}

QString formatSignificant(double value, int digits)
{
    if (value == 0 || !std::isfinite(value))
        return QString::number(value);
    // Rounding comes first, as it can add a digit: 9.996 is 10.0.
    const double rounded = QString::number(value, 'e', digits - 1).toDouble();
    const int magnitude = static_cast<int>(std::floor(std::log10(std::abs(rounded))));
    if (magnitude < -6 || magnitude > 12)
        return QString::number(value, 'e', digits - 1);
    return QString::number(value, 'f', std::max(0, digits - 1 - magnitude));
}

QString formatValue(double value, const Metric &metric, int digits)
{
    const DisplayUnit unit = displayUnit(value, metric);
    return formatSignificant(value / unit.size, digits) + ' ' + unit.name;
}

QString formatExactly(double value, const Metric &metric)
{
    const auto roundedTo = [value](int digits) {
        return QString::number(value, 'e', digits - 1).toDouble();
    };
    int digits = 3;
    while (roundedTo(digits) != roundedTo(7))
        ++digits;
    return formatValue(value, metric, digits);
}

QString formatNanoseconds(double ns, int digits)
{
    return formatValue(ns, {.unit = "ns"}, digits);
}

QString formatRatio(double ratio, int digits)
{
    return formatSignificant(ratio, digits) + QChar(u'×');
}

QString formatMargin(double ratio)
{
    return formatRatio(ratio, ratio < 1.001 ? 5 : ratio < 1.01 ? 4 : 3);
}

QString formatSpeedup(double ratio)
{
    if (std::abs(ratio - 1) < 5e-5)
        return Text::tr("the same time");
    return ratio < 1 ? Text::tr("%1 faster").arg(formatMargin(1 / ratio))
                     : Text::tr("%1 slower").arg(formatMargin(ratio));
}

QString formatSpeedup(const Interval &ratios)
{
    // A wide interval can reach zero, which bounds no speedup.
    if (ratios.low <= 0)
        return Text::tr("at worst %1").arg(formatSpeedup(ratios.high));
    if (ratios.low <= 1 && ratios.high >= 1)
        return Text::tr("%1 to %2").arg(formatSpeedup(ratios.low), formatSpeedup(ratios.high));
    const bool isFaster = ratios.high < 1;
    const double least = isFaster ? 1 / ratios.high : ratios.low;
    const double most = isFaster ? 1 / ratios.low : ratios.high;
    int digits = 3;
    while (digits < 6 && formatRatio(least, digits) == formatRatio(most, digits))
        ++digits;
    const QString range =
        Text::tr("%1 to %2").arg(formatRatio(least, digits), formatRatio(most, digits));
    return (isFaster ? Text::tr("%1 faster") : Text::tr("%1 slower")).arg(range);
}

QString formatChange(double ratio)
{
    const double percent = 100 * std::abs(ratio - 1);
    // A tiny change keeps one significant digit, so that it does not read as none.
    const int decimals =
        percent > 1e-6 && percent < 0.095 ? -static_cast<int>(std::floor(std::log10(percent))) : 1;
    return (ratio < 1 ? "−" : "+") + QString::number(percent, 'f', decimals) + '%';
}

QString formatSpeedOfLight(double share)
{
    return share > 1 ? Text::tr("under the floor") : formatPercent(share);
}

QString formatPercent(double share)
{
    return formatSignificant(100 * share, share < 0.1 ? 2 : 3) + '%';
}

QString formatWithPrefix(double value, const QString &unit)
{
    return formatIn(value, prefixedUnit(value, unit));
}

QString formatBytes(std::int64_t bytes)
{
    const auto value = static_cast<double>(bytes);
    return formatIn(value, unitAmong(value, 1024, {"", "Ki", "Mi", "Gi", "Ti"}, "B"));
}

QString formatFlops(double flops)
{
    return formatWithPrefix(flops, "FLOP");
}

QString formatCount(std::int64_t count)
{
    // Where a comma is the decimal sign, "8,857" would read as a fraction.
    return QLocale(QLocale::English)
        .toString(qint64{count})
        .replace(',', Text::tr(",", "between the thousands of a count"));
}

QString formatDate(std::int64_t msSince1970)
{
    if (msSince1970 == 0)
        return Text::tr("unknown");
    return QDateTime::fromMSecsSinceEpoch(msSince1970, QTimeZone::utc())
        .date()
        .toString(Qt::ISODate);
}

QString formatMoment(std::int64_t msSince1970)
{
    return QDateTime::fromMSecsSinceEpoch(msSince1970).toUTC().toString("yyyy-MM-dd hh:mm");
}

QString formatWait(double seconds)
{
    if (seconds < 90)
        return QString::number(std::ceil(seconds)) + " s";
    return seconds < 5400 ? QString::number(std::round(seconds / 60)) + " min"
                          : QString::number(seconds / 3600, 'f', 1) + " h";
}

QString formatStatistic(const Measurement &measurement)
{
    const std::string name = measurement.valueStatistic();
    if (name == "mean")
        return Text::tr("mean");
    return name == "median" ? Text::tr("median") : toQString(name);
}

QString formatMeasurement(const Measurement &measurement)
{
    if (!measurement.value)
        return Text::tr("no measurement");
    const Metric &metric = measurement.metric;
    QString statistic = formatStatistic(measurement);
    if (metric.name != "latency")
        statistic = toQString(metric.name) + ", " + statistic;
    QStringList parts = {formatValue(*measurement.value, metric)};
    parts << (measurement.samples ? Text::tr("%1 of %2").arg(statistic).arg(*measurement.samples)
                                  : statistic);
    if (measurement.deviation)
        parts << Text::tr("std %1").arg(formatValue(*measurement.deviation, metric));
    return parts.join(" · ");
}

} // namespace ks
