#pragma once

// Finds the most telling differences between two kernels; see docs/inspecting.md.

#include "models/analysis/kernels/gauges.h"

namespace ks {

struct GaugeChange {
    enum class Direction : std::uint8_t { Unclear, Better, Worse };

    Gauge gauge = Gauge::Registers;
    Reading before, after;
    std::string stall; ///< Only Gauge::Stall has this, which is the reason for waiting.
    /// It says from 0 to 1 how much the change is likely to matter, and only orders the changes.
    double weight = 0;
    Direction direction = Direction::Unclear;

    bool differs() const { return before.value != after.value; }
};

struct MetricChange {
    std::string name, unit;
    double before = 0, after = 0;
};

struct KernelChanges {
    /// From this weight on, a change is worth a sentence.
    static constexpr double tellingWeight = 0.15;

    std::vector<GaugeChange> gauges;   ///< It has all that both sides know, the heaviest first.
    std::vector<MetricChange> metrics; ///< It has those that differ, the most telling first.
    /// These warnings of Nsight Compute are about one side alone, and no gauge covers them.
    std::vector<Advice> adviceGone, adviceNew;
    bool hasSameCode = false;

    static KernelChanges between(const InspectedKernel &before, const InspectedKernel &after);
    /// Returns null unless both sides know the gauge.
    const GaugeChange *find(Gauge gauge) const;
};

} // namespace ks
