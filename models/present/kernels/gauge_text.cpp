#include "models/present/kernels/gauge_text.h"

#include "models/base/format.h"
#include "models/base/text.h"

#include <cmath>

namespace ks {
namespace {

enum class GaugeScale : std::uint8_t { Count, Percent, Bytes, Traffic, Bits, Use, Mean, Cycles };

GaugeScale scaleOfGauge(Gauge gauge)
{
    switch (gauge) {
    case Gauge::Fp64Pipe:
    case Gauge::TensorPipe:
    case Gauge::DramThroughput:
    case Gauge::MemoryThroughput:
    case Gauge::ComputeThroughput:
    case Gauge::L1Hits:
    case Gauge::L2Hits:
    case Gauge::AchievedOccupancy:
    case Gauge::Occupancy: return GaugeScale::Percent;
    case Gauge::SpillBytes:
    case Gauge::StackBytes:
    case Gauge::SharedBytes: return GaugeScale::Bytes;
    case Gauge::DramBytes: return GaugeScale::Traffic;
    case Gauge::LoadBits: return GaugeScale::Bits;
    case Gauge::Tma:
    case Gauge::AsyncCopy: return GaugeScale::Use;
    case Gauge::ActiveThreads: return GaugeScale::Mean;
    case Gauge::Stall: return GaugeScale::Cycles;
    default: return GaugeScale::Count;
    }
}

QString inWholes(double value)
{
    return std::abs(value) < 1e18 ? formatCount(std::llround(value)) : formatSignificant(value);
}

/// Only bytes are printed with more digits than a rounded value has.
QString markOfRounding(Gauge gauge, const Reading &reading)
{
    return reading.isRounded && scaleOfGauge(gauge) == GaugeScale::Bytes ? "≈" : "";
}

QString formatDifference(const GaugeChange &change)
{
    const double before = change.before.value, after = change.after.value;
    const GaugeScale scale = scaleOfGauge(change.gauge);
    const QString sign = after < before ? "−" : "+";
    if (formatGauge(change.gauge, before) == formatGauge(change.gauge, after))
        return Text::tr("same");
    if (scale == GaugeScale::Use)
        return after > before ? Text::tr("new") : Text::tr("gone");
    if (scale == GaugeScale::Percent)
        return sign + Text::tr("%1 points").arg(std::abs(after - before), 0, 'f', 1);
    if (!isCounted(change.gauge) || before <= 0)
        return markOfRounding(change.gauge,
                              change.before.isRounded ? change.before : change.after) +
               sign + formatGauge(change.gauge, std::abs(after - before));
    if (after == 0)
        return "−100%";
    return after > 3 * before ? formatRatio(after / before) : formatChange(after / before);
}

} // namespace

QString labelOf(Gauge gauge)
{
    switch (gauge) {
    case Gauge::BankConflicts: return Text::tr("Shared-memory bank conflicts");
    case Gauge::ExcessSectors: return Text::tr("Uncoalesced global accesses, in excess sectors");
    case Gauge::LocalSectors: return Text::tr("Local-memory traffic, in sectors");
    case Gauge::Fp64Pipe: return Text::tr("fp64 pipe busy");
    case Gauge::TensorPipe: return Text::tr("Tensor cores busy");
    case Gauge::ActiveThreads: return Text::tr("Active threads a warp");
    case Gauge::DramThroughput: return Text::tr("DRAM throughput");
    case Gauge::MemoryThroughput: return Text::tr("Memory throughput");
    case Gauge::ComputeThroughput: return Text::tr("Compute throughput");
    case Gauge::DramBytes: return Text::tr("Bytes to and from DRAM");
    case Gauge::ExecutedInstructions: return Text::tr("Instructions executed");
    case Gauge::L1Hits: return Text::tr("L1 hit rate");
    case Gauge::L2Hits: return Text::tr("L2 hit rate");
    case Gauge::AchievedOccupancy: return Text::tr("Occupancy, achieved");
    case Gauge::Stall: return Text::tr("Stalls");
    case Gauge::SpillBytes: return Text::tr("Spills a thread");
    case Gauge::StackBytes: return Text::tr("Stack a thread");
    case Gauge::TensorInstructions: return Text::tr("Tensor-core instructions");
    case Gauge::Fp64Instructions: return Text::tr("fp64 instructions");
    case Gauge::Tma: return "TMA";
    case Gauge::AsyncCopy: return Text::tr("Asynchronous copies");
    case Gauge::LoadBits: return Text::tr("Widest global load");
    case Gauge::Instructions: return Text::tr("Instructions");
    case Gauge::Block: return Text::tr("Threads a block");
    case Gauge::SharedBytes: return Text::tr("Shared memory a block");
    case Gauge::Registers: return Text::tr("Registers a thread");
    case Gauge::Occupancy: break;
    }
    return Text::tr("Occupancy, in theory");
}

QString formatGauge(Gauge gauge, double value)
{
    switch (scaleOfGauge(gauge)) {
    case GaugeScale::Percent:
        return QString::number(value, 'f', value == 0 || value == 100 ? 0 : 1) + '%';
    case GaugeScale::Bytes: return inWholes(value) + " B";
    case GaugeScale::Traffic: return formatWithPrefix(value, "B");
    case GaugeScale::Bits: return Text::tr("%1 bits").arg(value);
    case GaugeScale::Use: return value > 0 ? Text::tr("used") : Text::tr("not used");
    case GaugeScale::Mean: return QString::number(value, 'f', 1);
    case GaugeScale::Cycles: return Text::tr("%1 cycles").arg(value, 0, 'f', 1);
    case GaugeScale::Count: break;
    }
    return inWholes(value);
}

QString formatReading(Gauge gauge, const Reading &reading)
{
    return markOfRounding(gauge, reading) + formatGauge(gauge, reading.value);
}

Cell cellOf(Gauge gauge, const Reading &reading)
{
    return {.text = formatReading(gauge, reading),
            .bar = scaleOfGauge(gauge) == GaugeScale::Percent ? std::optional(reading.value / 100)
                                                              : std::nullopt};
}

QString formatMetric(double value, const std::string &unit)
{
    const QString number = value == std::floor(value) || std::abs(value) >= 1e5
                               ? inWholes(value)
                               : QString::number(value, 'g', 7);
    return unit == "%" ? number + '%' : joinPresent({number, toQString(unit)}, " ");
}

QString describeStall(std::string_view reason)
{
    // The page of source abbreviates some of the reasons, so these are the starts of the words.
    const std::vector<std::pair<std::string_view, QString>> meanings = {
        {"long_s", Text::tr("loads from global or local memory")},
        {"short_s", Text::tr("shared memory or special functions")},
        {"mio", Text::tr("the queue to shared memory and special units")},
        {"lg", Text::tr("the queue to global memory")},
        {"tex", Text::tr("the queue to the texture and fp64 units")},
        {"math", Text::tr("a busy arithmetic pipe")},
        {"barrier", Text::tr("a barrier")},
        {"membar", Text::tr("a memory fence")},
        {"wait", Text::tr("an earlier result")},
        {"not_selected", Text::tr("another warp's turn")},
        {"no_inst", Text::tr("the next instruction")},
        {"branch", Text::tr("a branch")},
        {"drain", Text::tr("its stores, before it exits")},
        {"imc", Text::tr("constants")},
        {"gmma", Text::tr("tensor cores")}};
    for (const auto &[start, meaning] : meanings) {
        if (reason.starts_with(start))
            return meaning;
    }
    return toQString(reason).replace('_', ' ');
}

QString describeOccupancy(const Occupancy &occupancy)
{
    QString percent = formatGauge(Gauge::Occupancy, occupancy.percent);
    if (occupancy.percent >= 100)
        return percent;
    const std::string &limit = occupancy.limit;
    const QString text = (limit == "registers"       ? Text::tr("%1, limited by registers")
                          : limit == "shared-memory" ? Text::tr("%1, limited by shared memory")
                          : limit == "warps" ? Text::tr("%1, limited by the block's size")
                                             : Text::tr("%1, limited by the number of blocks"))
                             .arg(percent);
    return occupancy.percent > 0 ? text : Text::tr("%1, so it cannot be launched").arg(text);
}

Sheet sheetOf(const KernelChanges &changes, const QString &nameBefore, const QString &nameAfter,
              std::size_t mostRows)
{
    Sheet sheet{{{Text::tr("What changed")}, {nameBefore}, {nameAfter}, {Text::tr("Change")}}};
    const auto isResource = [](Gauge gauge) {
        return gauge == Gauge::SharedBytes || gauge == Gauge::Registers ||
               gauge == Gauge::SpillBytes || gauge == Gauge::Occupancy;
    };
    std::size_t others = 0;
    for (const GaugeChange &change : changes.gauges) {
        const QString difference = formatDifference(change);
        const bool isSame = difference == Text::tr("same");
        // Counters differ a little from one profile to the next.
        const bool tells = !isSame && (!isCounted(change.gauge) || change.weight >= 0.02);
        if (!isResource(change.gauge) && (!tells || ++others > mostRows))
            continue;
        QStringList metrics;
        for (const std::string &name : change.after.metrics)
            metrics << toQString(name);
        const Tone tone = change.direction == GaugeChange::Direction::Better  ? Tone::Good
                          : change.direction == GaugeChange::Direction::Worse ? Tone::Bad
                                                                              : Tone::Normal;
        std::vector<Cell> &row = sheet.rows.emplace_back(
            std::vector<Cell>{{change.gauge == Gauge::Stall
                                   ? Text::tr("Waiting for %1").arg(describeStall(change.stall))
                                   : labelOf(change.gauge),
                               Tone::Normal, metrics.join('\n')},
                              cellOf(change.gauge, change.before),
                              cellOf(change.gauge, change.after),
                              {difference, tone}});
        for (Cell &cell : isSame ? std::span(row) : std::span<Cell>())
            cell = {cell.text, Tone::Quiet, cell.help};
    }
    return sheet;
}

} // namespace ks
