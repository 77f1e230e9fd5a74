#include "models/present/plots/scale.h"

#include "models/base/format.h"
#include "models/base/text.h"

#include <QDateTime>
#include <QTimeZone>
#include <algorithm>

namespace ks {
namespace {

using AxisKind = PlotAxis::Kind;

constexpr double day = 86'400'000;
/// Past this nothing is a measurement, and sums of such values could overflow.
constexpr double largest = 1e100;

double roundStep(double rough)
{
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= rough)
            return factor * power;
    }
    return 10 * power;
}

std::vector<double> multiplesOf(double step, Interval range)
{
    std::vector<double> values;
    const double first = std::ceil(range.low / step);
    for (int i = 0; i < 100 && (first + i) * step <= range.high; ++i)
        values.push_back((first + i) * step + 0.0);
    return values;
}

std::vector<double> decadesIn(Interval range, int count)
{
    const double decades = std::log10(range.high / range.low);
    const std::vector<double> factors = 3 * decades <= count + 1   ? std::vector{1.0, 2.0, 5.0}
                                        : 2 * decades <= count + 1 ? std::vector{1.0, 3.0}
                                                                   : std::vector{1.0};
    std::vector<double> values;
    const double step = std::ceil(decades / (count + 1));
    for (const double exponent :
         multiplesOf(step, {std::log10(range.low) - step, std::log10(range.high)})) {
        for (const double factor : factors)
            values.push_back(factor * std::pow(10.0, exponent));
    }
    return values;
}

std::vector<std::pair<double, QString>> datesIn(Interval range, int count)
{
    std::vector<std::pair<double, QString>> ticks;
    const auto dateAt = [](double ms) {
        return QDateTime::fromMSecsSinceEpoch(std::llround(ms), QTimeZone::utc());
    };
    const double days = (range.high - range.low) / day / count;
    if (days <= 14) {
        const bool hourly = days < 0.5;
        const double step = hourly ? std::ceil(24 * days) / 24 : std::ceil(days);
        for (const double ms : multiplesOf(step * day, range))
            ticks.emplace_back(ms, dateAt(ms).toString(hourly ? "MM-dd hh:mm" : "yyyy-MM-dd"));
        return ticks;
    }
    auto months = static_cast<int>(std::ceil(days / 30.5));
    while (12 % months != 0 && months % 12 != 0)
        ++months;
    for (QDateTime date({dateAt(range.low).date().year(), 1, 1}, {0, 0}, QTimeZone::utc());
         date.isValid() && date <= dateAt(range.high); date = date.addMonths(months)) {
        ticks.emplace_back(date.toMSecsSinceEpoch(), date.toString("yyyy-MM"));
    }
    return ticks;
}

/// Returns round factors on both sides of 1, so that "2× slower" lies opposite "2× faster".
std::vector<std::pair<double, QString>> speedupsIn(Interval range, int count)
{
    const double widest = std::max(range.high, 1 / std::max(range.low, 1e-3 * range.high));
    // A zoom can leave 1 out of view, and the one side that is left then gets all the ticks.
    const double nearest = std::max({range.low, 1 / range.high, 1.0});
    const int eachSide = std::max(nearest > 1 ? count : count * 2 / 3, 2);
    const Interval factors{nearest, widest};
    std::vector<std::pair<double, QString>> ticks = {{1, Text::tr("same")}};
    for (const double factor :
         widest > 4 * nearest ? decadesIn(factors, eachSide)
                              : multiplesOf(roundStep((widest - nearest) / eachSide), factors)) {
        const QString text = QString::number(factor) + QChar(u'×');
        if (factor > 1 + 1e-9) {
            ticks.emplace_back(factor, Text::tr("%1 faster").arg(text));
            ticks.emplace_back(1 / factor, Text::tr("%1 slower").arg(text));
        }
    }
    std::ranges::sort(ticks);
    return ticks;
}

/// Returns the unit in which an axis's values near `value` are labelled.
DisplayUnit unitFor(const PlotAxis &axis, double value)
{
    switch (axis.kind) {
    case AxisKind::Value: {
        const DisplayUnit unit = displayUnit(value, axis.metric);
        return {' ' + unit.name, unit.size};
    }
    case AxisKind::Prefixed: {
        const DisplayUnit unit = prefixedUnit(value, axis.unit);
        return {' ' + unit.name, unit.size};
    }
    case AxisKind::Share: return {"%", 0.01};
    default: return {};
    }
}

/// Formats a tick with enough decimals to tell it from one that is `step` away.
QString labelFor(double value, double step, const DisplayUnit &unit)
{
    const int decimals = -static_cast<int>(std::floor(std::log10(step / unit.size) + 1e-9));
    if (std::abs(value / unit.size) >= 1e9 || decimals > 9)
        return QString::number(value / unit.size, 'g', 10) + unit.name;
    return QString::number(value / unit.size, 'f', std::max(decimals, 0)) + unit.name;
}

} // namespace

Scale Scale::fitting(const Plot &plot, Qt::Orientation orientation, bool logarithmic)
{
    const bool across = orientation == Qt::Horizontal;
    const PlotAxis &axis = across ? plot.x : plot.y;
    Scale scale;
    if (axis.kind == AxisKind::Rows) {
        scale.m_low = 0.5 - static_cast<double>(axis.rows.size());
        scale.m_high = 0.5;
        return scale;
    }
    scale.m_logarithmic = logarithmic && axis.scalable;
    double low = largest;
    double high = -largest;
    for (const Series &series : plot.series) {
        for (const Mark &mark : series.marks) {
            for (const double value : {across ? mark.x : mark.y, across ? mark.x2 : mark.y2}) {
                if (std::abs(value) < largest && value <= axis.reach &&
                    (value > 0 || !scale.m_logarithmic)) {
                    low = std::min(low, value);
                    high = std::max(high, value);
                }
            }
        }
    }
    if (low > high)
        return scale;
    const bool neverNegative = !scale.m_logarithmic && low >= 0;
    if (scale.m_logarithmic) {
        // A bar from zero needs room below the least value, or that one would have no length.
        low = std::log10(axis.fromZero ? low / 2 : low);
        high = std::log10(high);
    } else if (axis.fromZero) {
        low = std::min(low, 0.0);
    }
    double margin = std::max({0.05 * (high - low), 1e-6 * std::abs(high), 1e-15});
    if (high == low) {
        margin = axis.kind == AxisKind::Date ? 2 * day
                 : scale.m_logarithmic       ? 0.3
                                             : std::max(0.1 * std::abs(high), 1e-12);
    }
    if (!scale.m_logarithmic)
        margin = std::max(margin, axis.leastMargin * std::abs(high));
    if (axis.kind == AxisKind::Whole && !scale.m_logarithmic)
        margin = std::max(margin, 0.5);
    scale.m_low = neverNegative ? std::max(low - margin, 0.0) : low - margin;
    scale.m_high = high + margin;
    return scale;
}

double Scale::positionOf(double value) const
{
    // Qt Charts drops a whole line for one coordinate that overflows an int.
    constexpr double far = 1e5;
    if (std::isnan(value) || (m_logarithmic && value <= 0))
        return -far;
    const double position =
        ((m_logarithmic ? std::log10(value) : value) - m_low) / (m_high - m_low);
    return std::clamp(position, -far, far);
}

double Scale::valueAt(double position) const
{
    const double value = std::lerp(m_low, m_high, position);
    return m_logarithmic ? std::pow(10.0, value) : value;
}

Scale Scale::zoomedTo(double from, double to) const
{
    Scale zoomed = *this;
    zoomed.m_low = std::lerp(m_low, m_high, from);
    zoomed.m_high = std::lerp(m_low, m_high, to);
    const double least = 1e-8 * std::max(std::abs(m_high), m_logarithmic ? 1 : 1e-12);
    return zoomed.m_high - zoomed.m_low > least ? zoomed : *this;
}

std::vector<Scale::Tick> Scale::ticks(const PlotAxis &axis, int count) const
{
    const Interval range{valueAt(0), valueAt(1)};
    std::vector<std::pair<double, QString>> labels;
    if (axis.kind == AxisKind::Rows) {
        for (qsizetype row = axis.rows.size() - 1; row >= 0; --row)
            labels.emplace_back(-row, axis.rows[row]);
    } else if (axis.kind == AxisKind::Date) {
        labels = datesIn(range, count);
    } else if (axis.kind == AxisKind::Speedup) {
        labels = speedupsIn(range, count);
    } else if (m_logarithmic && m_high - m_low > 0.8) {
        for (const double value : decadesIn(range, count)) {
            if (axis.kind != AxisKind::Whole || value >= 1)
                labels.emplace_back(value, labelFor(value, value, unitFor(axis, value)));
        }
    } else {
        const double step = std::max(roundStep((range.high - range.low) / count),
                                     axis.kind == AxisKind::Whole ? 1.0 : 0.0);
        for (const double value : multiplesOf(step, range))
            labels.emplace_back(value, labelFor(value, step, unitFor(axis, valueAt(0.7))));
    }
    std::vector<Tick> ticks;
    for (const auto &[value, label] : labels) {
        if (const double position = positionOf(value); position >= 0 && position <= 1)
            ticks.push_back({position, label});
    }
    return ticks;
}

} // namespace ks
