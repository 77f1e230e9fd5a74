#include "models/analysis/kernels/changes.h"

#include <cmath>

namespace ks {
namespace {

/// Gives 0 for equal values, and 1 where one of them is 0.
double relativeChange(double before, double after)
{
    return before == after
               ? 0
               : std::min(std::abs(after - before) / std::max(std::abs(before), std::abs(after)),
                          1.0);
}

/// A value in a larger unit has three digits or more, so rounding changes it by 0.5% at most.
bool differsOnlyByRounding(double one, bool isOneRounded, double other, bool isOtherRounded)
{
    return isOneRounded != isOtherRounded && relativeChange(one, other) <= 0.005;
}

std::optional<Reading> readingOfEither(const InspectedKernel &kernel, Gauge gauge)
{
    // A profiler's shared memory has the dynamic too.
    if (kernel.code && (gauge != Gauge::SharedBytes || kernel.code->dynamicSharedBytes))
        return readingOf(*kernel.code, gauge);
    return kernel.counters ? readingOf(*kernel.counters, gauge) : std::nullopt;
}

/// Both sides come from one kind of tool wherever they can.
std::optional<GaugeChange> changeOf(const InspectedKernel &before, const InspectedKernel &after,
                                    Gauge gauge)
{
    const auto both = [&](std::optional<Reading> old, std::optional<Reading> now) {
        if (!old || !now)
            return std::optional<GaugeChange>();
        if (differsOnlyByRounding(old->value, old->isRounded, now->value, now->isRounded))
            old = now = old->isRounded ? old : now;
        return std::optional(GaugeChange{gauge, old.value_or(Reading()), now.value_or(Reading())});
    };
    if (before.counters && after.counters) {
        if (auto change =
                both(readingOf(*before.counters, gauge), readingOf(*after.counters, gauge)))
            return change;
    }
    if (gauge == Gauge::Occupancy) {
        const std::optional<Occupancy> old = before.occupancy(), now = after.occupancy();
        return old && now ? both(Reading{old->percent}, Reading{now->percent}) : std::nullopt;
    }
    return before.code && after.code
               ? both(readingOf(*before.code, gauge), readingOf(*after.code, gauge))
               : both(readingOfEither(before, gauge), readingOfEither(after, gauge));
}

/// Gives the highest value that either side has of a metric.
std::optional<double> highestOf(const InspectedKernel &before, const InspectedKernel &after,
                                std::string_view name)
{
    return before.counters && after.counters
               ? std::max(before.counters->valueOf({name}), after.counters->valueOf({name}))
               : std::nullopt;
}

double weightOf(const GaugeChange &change, const InspectedKernel &before,
                const InspectedKernel &after)
{
    const double old = change.before.value, now = change.after.value;
    const double relative = relativeChange(old, now), points = std::abs(now - old) / 100;
    // Waste counts by its share of the whole, so a few conflicts among millions of accesses do not.
    const auto shareOf = [&](std::optional<double> whole) {
        return whole > 0 ? std::min(std::abs(now - old) / whole.value_or(1), 1.0) : 0.5 * relative;
    };
    const double ofWhole = shareOf(std::max(change.before.whole, change.after.whole));
    const double appears = (old == 0) != (now == 0) ? 1 : 0;
    switch (change.gauge) {
    case Gauge::BankConflicts:
        // They cost little unless shared memory is busy.
        return ofWhole * std::min(highestOf(before, after,
                                            "l1tex__data_pipe_lsu_wavefronts_mem_shared.sum.pct_of_"
                                            "peak_sustained_elapsed")
                                          .value_or(100) /
                                      25,
                                  1.0);
    case Gauge::ExcessSectors: return ofWhole;
    case Gauge::LocalSectors:
        return shareOf(
            std::max(old, now) +
            highestOf(before, after, "memory_l2_theoretical_sectors_global").value_or(0));
    case Gauge::Fp64Pipe:
    case Gauge::TensorPipe:
    case Gauge::DramThroughput: return points;
    case Gauge::ActiveThreads: return std::abs(now - old) / 32;
    case Gauge::MemoryThroughput:
    case Gauge::ComputeThroughput: return 0.3 * points;
    case Gauge::DramBytes: return 0.8 * relative;
    case Gauge::ExecutedInstructions: return 0.3 * relative;
    case Gauge::L1Hits:
    case Gauge::L2Hits: return 0.14 * points;
    case Gauge::AchievedOccupancy: return 0.6 * points;
    case Gauge::Occupancy: return 0.8 * points;
    case Gauge::SpillBytes: return (0.4 + 0.3 * appears) * relative;
    case Gauge::StackBytes: return (0.3 + 0.3 * appears) * relative;
    case Gauge::TensorInstructions: return 0.1 * relative + 0.7 * appears;
    case Gauge::Fp64Instructions: return 0.1 * relative + 0.4 * appears;
    case Gauge::Tma:
    case Gauge::AsyncCopy: return 0.4 * appears;
    case Gauge::LoadBits: return 0.4 * relative;
    default: return 0.14 * relative;
    }
}

GaugeChange::Direction directionOf(const GaugeChange &change, const KernelChanges &all)
{
    using enum GaugeChange::Direction;
    const bool rises = change.after.value > change.before.value;
    if (change.weight < 0.05)
        return Unclear;
    switch (change.gauge) {
    case Gauge::BankConflicts:
    case Gauge::ExcessSectors:
    case Gauge::LocalSectors:
    case Gauge::SpillBytes:
    case Gauge::StackBytes: return rises ? Worse : Better;
    case Gauge::ActiveThreads: return rises ? Better : Worse;
    case Gauge::DramThroughput:
        // A higher rate is a gain only for the same bytes.
        if (const GaugeChange *bytes = all.find(Gauge::DramBytes);
            bytes && relativeChange(bytes->before.value, bytes->after.value) < 0.05)
            return rises ? Better : Worse;
        return Unclear;
    default: return Unclear;
    }
}

/// Returns the reason for waiting whose cycles have changed the most.
std::optional<GaugeChange> largestStallChange(const Counters &before, const Counters &after)
{
    const std::array sides = {stallReasonsOf(before), stallReasonsOf(after)};
    if (sides[0].empty() || sides[1].empty())
        return std::nullopt;
    const double total =
        std::max(sides[0][0].cycles / sides[0][0].share, sides[1][0].cycles / sides[1][0].share);
    std::optional<GaugeChange> largest;
    for (const std::vector<StallReason> &side : sides) {
        for (const StallReason &each : side) {
            const std::optional<double> old = before.valueOf({each.metric}),
                                        now = after.valueOf({each.metric});
            if (!old || !now)
                continue;
            const double weight = 0.5 * std::abs(*now - *old) / total;
            if (!largest || weight > largest->weight)
                largest = {Gauge::Stall,
                           {*old, {}, {each.metric}},
                           {*now, {}, {each.metric}},
                           each.reason,
                           weight};
        }
    }
    return largest;
}

/// Settings, addresses and the properties of the card say nothing about the kernel.
bool isCircumstance(std::string_view name)
{
    return name.starts_with("device__") || name.starts_with("profiler__") ||
           name.starts_with("launch__function_pcs") || name.ends_with("_id") ||
           name.find("Triage") != std::string_view::npos;
}

std::vector<MetricChange> differingMetrics(const Counters &before, const Counters &after,
                                           const std::vector<GaugeChange> &gauges)
{
    std::map<std::string_view, double> weights;
    for (const GaugeChange &change : gauges) {
        for (const std::string &name : change.after.metrics)
            weights[name] = 1 + change.weight;
    }
    std::map<std::string_view, const Counter *> older;
    for (const Counter &each : before.metrics)
        older[each.name] = &each;
    std::vector<std::pair<double, MetricChange>> ranked;
    for (const auto &[name, unit, value, text, isRounded] : after.metrics) {
        const auto old = older.find(name);
        if (old == older.end() || !value || !old->second->value || old->second->value == value ||
            old->second->unit != unit)
            continue;
        const MetricChange change{name, unit, old->second->value.value_or(0), value.value_or(0)};
        if (differsOnlyByRounding(change.before, old->second->isRounded, change.after, isRounded))
            continue;
        const double size = unit == "%"
                                ? std::min(std::abs(change.after - change.before) / 100, 1.0)
                                : relativeChange(change.before, change.after);
        // A gauge that has hardly moved tells less than any large change.
        const bool leads = weights.contains(name) && weights[name] > 1.02;
        ranked.emplace_back(leads ? weights[name] : isCircumstance(name) ? -1 : size, change);
    }
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<double, MetricChange>::first);
    std::vector<MetricChange> changes(ranked.size());
    std::ranges::transform(ranked, changes.begin(), &std::pair<double, MetricChange>::second);
    return changes;
}

/// The details page has no figure for these three, and only a rule tells of them.
std::vector<Advice> warningsOnlyIn(const Counters &own, const Counters &other,
                                   const KernelChanges &all)
{
    const auto warningOf = [](const Counters &counters, std::string_view rule) {
        const auto found = std::ranges::find_if(counters.advice, [&](const Advice &each) {
            return each.isWarning && each.rule == rule;
        });
        return found == counters.advice.end() ? nullptr : &*found;
    };
    // A rule that never ran cannot have warned, so both sides need the rule's section.
    struct Rule {
        const char *name;
        Gauge gauge;
        const char *proofOfSection;
    };
    std::vector<Advice> warnings;
    for (const auto &[rule, gauge, proof] :
         {Rule{"UncoalescedSharedAccess", Gauge::BankConflicts, "Branch Efficiency"},
          {"UncoalescedGlobalAccess", Gauge::ExcessSectors, "Branch Efficiency"},
          {"SOLFPRoofline", Gauge::Fp64Pipe, nullptr}}) {
        const bool ran = proof ? other.find({proof}) != nullptr
                               : std::ranges::count(other.advice, rule, &Advice::rule) > 0;
        if (const Advice *warning = warningOf(own, rule);
            warning && ran && !warningOf(other, rule) && !all.find(gauge))
            warnings.push_back(*warning);
    }
    return warnings;
}

} // namespace

const GaugeChange *KernelChanges::find(Gauge gauge) const
{
    const auto found = std::ranges::find(gauges, gauge, &GaugeChange::gauge);
    return found == gauges.end() ? nullptr : &*found;
}

KernelChanges KernelChanges::between(const InspectedKernel &before, const InspectedKernel &after)
{
    KernelChanges all{.hasSameCode =
                          before.code && after.code && before.code->digest == after.code->digest};
    for (int gauge = 0; gauge <= static_cast<int>(Gauge::Occupancy); ++gauge) {
        if (std::optional<GaugeChange> change =
                changeOf(before, after, static_cast<Gauge>(gauge))) {
            change->weight = weightOf(*change, before, after);
            all.gauges.push_back(*change);
        }
    }
    for (GaugeChange &change : all.gauges)
        change.direction = directionOf(change, all);
    if (before.counters && after.counters) {
        if (const std::optional<GaugeChange> stall =
                largestStallChange(*before.counters, *after.counters))
            all.gauges.push_back(*stall);
        all.metrics = differingMetrics(*before.counters, *after.counters, all.gauges);
        all.adviceGone = warningsOnlyIn(*before.counters, *after.counters, all);
        all.adviceNew = warningsOnlyIn(*after.counters, *before.counters, all);
    }
    std::ranges::stable_sort(all.gauges, std::greater(), &GaugeChange::weight);
    return all;
}

} // namespace ks
