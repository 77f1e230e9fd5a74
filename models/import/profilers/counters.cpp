#include "models/import/profilers/counters.h"

#include "cuda/wire/json_fields.h"

#include <QRegularExpression>
#include <cmath>

namespace ks {

static void fields(Counter &counter, auto field)
{
    field("name", counter.name);
    field("unit", counter.unit);
    field("value", counter.value);
    field("text", counter.text);
    field("isRounded", counter.isRounded);
}

static void fields(Advice &advice, auto field)
{
    field("rule", advice.rule);
    field("text", advice.text);
    field("isWarning", advice.isWarning);
    field("percent", advice.percent);
    field("isLocal", advice.isLocal);
}

static void fields(Counters &counters, auto field)
{
    field("kernel", counters.kernel);
    field("gpu", counters.gpu);
    field("architecture", counters.architecture);
    field("block", counters.block);
    field("metrics", counters.metrics);
    field("advice", counters.advice);
    field("launches", counters.launches);
    field("firstLaunch", counters.firstLaunch);
}

namespace {

struct BaseUnit {
    QString name;
    double scale = 1;
};

/// Times become nanoseconds, but rates are for a second.
BaseUnit baseOfPart(const QString &unit, bool isDivisor)
{
    static const QRegularExpression time("^([numµ]?)s(ec(ond)?)?$");
    static const QRegularExpression prefixed("^([kKMGT]?)(i?)(byte|B|hz)$");
    if (const QRegularExpressionMatch match = time.match(unit); match.hasMatch()) {
        const QString prefix = match.captured(1);
        const double ns = prefix.isEmpty() ? 1e9 : prefix == "m" ? 1e6 : prefix == "n" ? 1 : 1e3;
        return isDivisor ? BaseUnit{"s", ns / 1e9} : BaseUnit{"ns", ns};
    }
    const QRegularExpressionMatch match = prefixed.match(unit);
    if (!match.hasMatch())
        return {unit};
    const auto power = QString(" KMGT").indexOf(match.captured(1).toUpper());
    return {match.captured(3) == "hz" ? "hz" : "byte",
            std::pow(match.captured(2).isEmpty() ? 1000 : 1024, static_cast<double>(power))};
}

/// Nsight Compute chooses a prefix for each value, so two files need not agree on it.
const BaseUnit &baseOf(const QString &unit)
{
    thread_local std::unordered_map<QString, BaseUnit> known;
    const auto [found, isNew] = known.try_emplace(unit);
    if (isNew) {
        BaseUnit &base = found->second = baseOfPart(unit.section('/', 0, 0), false);
        if (unit.contains('/')) {
            const BaseUnit divisor = baseOfPart(unit.section('/', 1), true);
            base = {base.name + '/' + divisor.name, base.scale / divisor.scale};
        }
    }
    return found->second;
}

/// A real report has about 2,000, so this only stops a file that would fill the memory.
constexpr std::size_t mostCounters = 20'000;

} // namespace

const Counter *Counters::find(std::initializer_list<std::string_view> names) const
{
    for (const std::string_view name : names) {
        if (const auto found = std::ranges::find(metrics, name, &Counter::name);
            found != metrics.end() && found->value)
            return &*found;
    }
    return nullptr;
}

std::optional<double> Counters::valueOf(std::initializer_list<std::string_view> names) const
{
    const Counter *found = find(names);
    return found ? found->value : std::nullopt;
}

std::optional<Counters> Counters::of(const Run &run)
{
    // One profile may have been opened in several forms, and the fullest of them counts.
    std::string fullest;
    for (const std::string &digest : run.remarks(Remark::Topic::Counters)) {
        if (std::string text = run.catalog().embeddedText(digest); text.size() > fullest.size())
            fullest = std::move(text);
    }
    return fullest.empty() ? std::nullopt : fromJson(fullest);
}

std::string Counters::toJson() const
{
    return wire::writeJson(*this).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<Counters> Counters::fromJson(std::string_view text)
{
    try {
        Counters counters;
        wire::readJson(nlohmann::json::parse(text, nullptr, false), counters);
        return counters;
    } catch (const wire::Error &) {
        return std::nullopt;
    }
}

void CounterTally::add(const QString &name, const QString &unit, std::optional<double> value,
                       bool isRounded)
{
    if (!value || counters.metrics.size() >= mostCounters)
        return;
    const BaseUnit &base = baseOf(unit);
    const auto [found, isNew] = m_places.try_emplace(name, Place{counters.metrics.size()});
    if (isNew)
        counters.metrics.push_back({name.toStdString(), base.name.toStdString()});
    // Scaling leaves digits that the file does not have, as in 4,224.000000001 bytes.
    const double scaled =
        base.scale == 1 ? *value : QByteArray::number(*value * base.scale, 'g', 14).toDouble();
    counters.metrics[found->second.index].isRounded |= isRounded || base.scale > 1;
    std::optional<double> &mean = counters.metrics[found->second.index].value;
    mean = mean.value_or(0) + (scaled - mean.value_or(0)) / ++found->second.count;
}

void CounterTally::addText(const QString &name, const QString &text)
{
    if (!text.isEmpty() && counters.metrics.size() < mostCounters &&
        m_places.try_emplace(name, Place{counters.metrics.size()}).second)
        counters.metrics.push_back({name.toStdString(), {}, {}, text.left(200).toStdString()});
}

} // namespace ks
