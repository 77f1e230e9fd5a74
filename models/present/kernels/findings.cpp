// The sentences that say what changed. Each states figures, and none claims a cause for a time.

#include "models/present/kernels/gauge_text.h"

#include "models/base/format.h"
#include "models/base/text.h"

namespace ks {
namespace {

/// Gives the share that the waste had on the side with more of it.
QString wastedShare(const GaugeChange &change, const QString &sentence)
{
    const Reading &worse = change.after.value > change.before.value ? change.after : change.before;
    return worse.whole >= worse.value
               ? sentence.arg(formatPercent(worse.value / worse.whole.value_or(1)))
               : QString();
}

QString describeCounted(const GaugeChange &change, const QString &from, const QString &to)
{
    const bool rises = change.after.value > change.before.value;
    const auto say = [&](const QString &ifFalls, const QString &ifRises) {
        return (rises ? ifRises : ifFalls).arg(from, to);
    };
    switch (change.gauge) {
    case Gauge::BankConflicts:
        return joinPresent(
            {say(Text::tr("Bank conflicts in shared memory fell from %1 to %2."),
                 Text::tr("Bank conflicts in shared memory rose from %1 to %2.")),
             wastedShare(change, rises ? Text::tr("They are %1 of its wavefronts.")
                                       : Text::tr("They were %1 of its wavefronts."))},
            " ");
    case Gauge::ExcessSectors:
        return joinPresent(
            {say(Text::tr("Uncoalesced global accesses fell from %1 excess sectors to %2."),
                 Text::tr("Uncoalesced global accesses rose from %1 excess sectors to %2.")),
             wastedShare(change, rises ? Text::tr("They are %1 of all sectors.")
                                       : Text::tr("They were %1 of all sectors."))},
            " ");
    case Gauge::LocalSectors:
        return say(Text::tr("Traffic to local memory fell from %1 sectors to %2."),
                   Text::tr("Traffic to local memory rose from %1 sectors to %2."));
    case Gauge::Fp64Pipe:
        return say(
            Text::tr(
                "There is less fp64 work: its pipe was busy in %1 of the cycles, and now in %2."),
            Text::tr(
                "There is more fp64 work: its pipe was busy in %1 of the cycles, and now in %2."));
    case Gauge::TensorPipe:
        return Text::tr("The tensor cores were busy in %1 of the cycles, and now in %2.")
            .arg(from, to);
    case Gauge::ActiveThreads:
        return say(
            Text::tr("Warps diverge more: of 32 threads, %1 were active on average, and now %2."),
            Text::tr("Warps diverge less: of 32 threads, %1 were active on average, and now %2."));
    case Gauge::DramThroughput:
        return change.direction == GaugeChange::Direction::Unclear
                   ? Text::tr("DRAM throughput went from %1 of its peak to %2.").arg(from, to)
                   : Text::tr("DRAM throughput went from %1 of its peak to %2, for about the same "
                              "bytes.")
                         .arg(from, to);
    case Gauge::DramBytes:
        return Text::tr("It moved %1 to and from DRAM, and now moves %2.").arg(from, to);
    case Gauge::AchievedOccupancy:
        return Text::tr("Achieved occupancy went from %1 to %2.").arg(from, to);
    case Gauge::ExecutedInstructions:
        return Text::tr("It executed %1 instructions, and now %2.").arg(from, to);
    case Gauge::Stall:
        return Text::tr("For each instruction, a warp waited %1 for %3, and now waits %2.")
            .arg(from, to, describeStall(change.stall));
    default: return {};
    }
}

QString describeCompiled(const GaugeChange &change, const QString &from, const QString &to,
                         const InspectedKernel &after)
{
    const bool rises = change.after.value > change.before.value;
    switch (change.gauge) {
    case Gauge::SpillBytes:
        return Text::tr("Each thread spilled %1 of registers to local memory, and now spills %2.")
            .arg(from, to);
    case Gauge::StackBytes:
        return rises ? Text::tr("Each thread's stack grew from %1 to %2. It lies in local memory, "
                                "and not in registers.")
                           .arg(from, to)
                     : Text::tr("Each thread's stack in local memory shrank from %1 to %2.")
                           .arg(from, to);
    case Gauge::TensorInstructions:
        return rises ? Text::tr("It now uses tensor cores.")
                     : Text::tr("It no longer uses tensor cores.");
    case Gauge::Fp64Instructions:
        return rises
                   ? Text::tr(
                         "It now has fp64 instructions: %1. A literal without an f can cause them.")
                         .arg(to)
                   : Text::tr("It no longer has fp64 instructions.");
    case Gauge::Tma:
        return rises ? Text::tr("It now copies with TMA.")
                     : Text::tr("It no longer copies with TMA.");
    case Gauge::AsyncCopy:
        return rises ? Text::tr("It now copies to shared memory asynchronously.")
                     : Text::tr("It no longer copies to shared memory asynchronously.");
    case Gauge::LoadBits:
        return Text::tr("Its widest global load went from %1 to %2.").arg(from, to);
    case Gauge::Occupancy: {
        const std::optional<Occupancy> now = after.occupancy();
        const bool agrees = now && formatGauge(Gauge::Occupancy, now->percent) == to;
        return Text::tr("Theoretical occupancy went from %1 to %2.")
            .arg(from, agrees ? describeOccupancy(*now) : to);
    }
    default: return {};
    }
}

QString topicOf(const Advice &advice)
{
    if (advice.rule == "UncoalescedSharedAccess")
        return Text::tr("bank conflicts in shared memory");
    return advice.rule == "UncoalescedGlobalAccess" ? Text::tr("uncoalesced global accesses")
                                                    : Text::tr("fp64 work");
}

/// A stack that only holds the spills would say the same twice.
bool repeatsSpills(const GaugeChange &change, const KernelChanges &all)
{
    const GaugeChange *spills = all.find(Gauge::SpillBytes);
    return change.gauge == Gauge::StackBytes && spills &&
           spills->weight >= KernelChanges::tellingWeight &&
           std::abs(change.after.value - change.before.value) <=
               2 * std::abs(spills->after.value - spills->before.value);
}

} // namespace

QStringList findingsOf(const KernelChanges &changes, const InspectedKernel &after)
{
    constexpr qsizetype most = 3;
    QStringList findings;
    if (changes.hasSameCode)
        findings << Text::tr("Both have the same machine code.");
    for (const Advice &advice : changes.adviceGone)
        findings << Text::tr("Nsight Compute no longer warns of %1.").arg(topicOf(advice));
    for (const Advice &advice : changes.adviceNew)
        findings << Text::tr("Nsight Compute now warns of %1.").arg(topicOf(advice));
    for (const GaugeChange &change : changes.gauges) {
        if (change.weight < KernelChanges::tellingWeight || repeatsSpills(change, changes))
            continue;
        const QString from = formatGauge(change.gauge, change.before.value),
                      to = formatGauge(change.gauge, change.after.value);
        findings << (isCounted(change.gauge) ? describeCounted(change, from, to)
                                             : describeCompiled(change, from, to, after));
    }
    findings.removeAll(QString());
    // This explains why a large change elsewhere may leave the time as it was.
    if (const GaugeChange *dram = changes.find(Gauge::DramThroughput);
        dram && std::min(dram->before.value, dram->after.value) >= 80)
        findings.insert(std::min<qsizetype>(findings.size(), 1),
                        Text::tr("Both are near the limit of DRAM, at %1 and %2 of its peak.")
                            .arg(formatGauge(dram->gauge, dram->before.value),
                                 formatGauge(dram->gauge, dram->after.value)));
    return findings.mid(0, most);
}

} // namespace ks
