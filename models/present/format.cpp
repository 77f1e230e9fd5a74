#include "models/present/format.h"

#include "models/text.h"

#include <QDateTime>
#include <QLocale>
#include <QTimeZone>
#include <array>
#include <cmath>

namespace ks {
namespace {

QString withPrefix(double value, double step, std::initializer_list<const char *> units)
{
    const auto *unit = units.begin();
    for (; unit + 1 != units.end() && value >= 999.5; ++unit)
        value /= step;
    return (unit == units.begin() ? QString::number(value) : formatSignificant(value)) + ' ' +
           *unit;
}

} // namespace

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

QString formatBytes(std::int64_t bytes)
{
    return withPrefix(static_cast<double>(bytes), 1024, {"B", "KiB", "MiB", "GiB", "TiB"});
}

QString formatFlops(double flops)
{
    return withPrefix(flops, 1000, {"FLOP", "kFLOP", "MFLOP", "GFLOP", "TFLOP"});
}

QString formatCount(std::int64_t count)
{
    return QLocale(QLocale::English).toString(qint64{count});
}

QString formatDate(std::int64_t msSince1970)
{
    if (msSince1970 == 0)
        return Text::tr("unknown");
    return QDateTime::fromMSecsSinceEpoch(msSince1970, QTimeZone::utc())
        .date()
        .toString(Qt::ISODate);
}

QString formatMeasurement(const Measurement &measurement)
{
    if (!measurement.value)
        return Text::tr("no measurement");
    const Metric &metric = measurement.metric;
    QString statistic = toQString(measurement.valueStatistic());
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
