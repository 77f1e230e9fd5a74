#include "models/analysis/kernels/gauges.h"

namespace ks {
namespace {

/// These are the names of one metric: Nsight Compute's own, its label on the details page, and
/// those of the other profilers.
using Spellings = std::initializer_list<std::string_view>;

/// Adds several metrics up. There is no sum unless all of them are known.
std::optional<Reading> sumOfMetrics(const Counters &counters,
                                    std::initializer_list<Spellings> parts)
{
    Reading sum;
    for (const Spellings &names : parts) {
        const Counter *found = counters.find(names);
        if (!found)
            return std::nullopt;
        sum.value += found->value.value_or(0);
        sum.metrics.push_back(found->name);
        sum.isRounded |= found->isRounded && found->value != 0;
    }
    return sum;
}

std::optional<Reading> wasteIn(const Counters &counters, Spellings wasted, Spellings whole)
{
    std::optional<Reading> reading = sumOfMetrics(counters, {wasted});
    if (reading)
        reading->whole = counters.valueOf(whole);
    return reading;
}

} // namespace

std::optional<Reading> readingOf(const Counters &counters, Gauge gauge)
{
    const auto one = [&](Spellings names) { return sumOfMetrics(counters, {names}); };
    // clang-format off
    switch (gauge) {
    case Gauge::BankConflicts:
        return wasteIn(counters, {"l1tex__data_bank_conflicts_pipe_lsu_mem_shared.sum", "derived__memory_l1_wavefronts_shared_excessive", "l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_ld.sum"},
                       {"l1tex__data_pipe_lsu_wavefronts_mem_shared.sum", "memory_l1_wavefronts_shared"});
    case Gauge::ExcessSectors:
        return wasteIn(counters, {"derived__memory_l2_theoretical_sectors_global_excessive"}, {"memory_l2_theoretical_sectors_global"});
    case Gauge::LocalSectors:
        return sumOfMetrics(counters, {{"l1tex__t_sectors_pipe_lsu_mem_local_op_ld.sum"}, {"l1tex__t_sectors_pipe_lsu_mem_local_op_st.sum"}});
    case Gauge::Fp64Pipe:
        return one({"sm__pipe_fp64_cycles_active.avg.pct_of_peak_sustained_active", "sm__inst_executed_pipe_fp64.avg.pct_of_peak_sustained_active"});
    case Gauge::TensorPipe:
        return one({"sm__pipe_tensor_cycles_active.avg.pct_of_peak_sustained_active", "sm__pipe_tensor_cycles_active.avg.pct_of_peak_sustained_elapsed"});
    case Gauge::ActiveThreads: return one({"smsp__thread_inst_executed_per_inst_executed.ratio", "Avg. Active Threads Per Warp"});
    case Gauge::DramThroughput:
        return one({"gpu__dram_throughput.avg.pct_of_peak_sustained_elapsed", "dram__throughput.avg.pct_of_peak_sustained_elapsed", "DRAM Throughput"});
    case Gauge::MemoryThroughput:
        if (const Counter *found = counters.find({"gpu__compute_memory_throughput.avg.pct_of_peak_sustained_elapsed", "Memory [%]", "Memory Throughput"}); found && found->unit == "%")
            return one({found->name});
        return std::nullopt;
    case Gauge::ComputeThroughput: return one({"sm__throughput.avg.pct_of_peak_sustained_elapsed", "Compute (SM) Throughput", "Compute (SM) [%]"});
    case Gauge::DramBytes:
        if (std::optional<Reading> total = one({"dram__bytes.sum"}))
            return total;
        return sumOfMetrics(counters, {{"dram__bytes_read.sum"}, {"dram__bytes_write.sum"}});
    case Gauge::ExecutedInstructions: return one({"smsp__inst_executed.sum", "Executed Instructions"});
    case Gauge::L1Hits: return one({"l1tex__t_sector_hit_rate.pct", "L1/TEX Hit Rate"});
    case Gauge::L2Hits: return one({"lts__t_sector_hit_rate.pct", "L2 Hit Rate"});
    case Gauge::AchievedOccupancy: return one({"sm__warps_active.avg.pct_of_peak_sustained_active", "Achieved Occupancy", "OccupancyPercent"});
    case Gauge::Occupancy: return one({"sm__maximum_warps_per_active_cycle_pct", "Theoretical Occupancy"});
    case Gauge::Registers:
        return one({"launch__registers_per_thread", "Registers Per Thread", "registers per thread", "Reg/Trd", "VGPR_Count", "Arch_VGPR", "arch_vgpr", "vgpr"});
    case Gauge::SharedBytes:
        if (std::optional<Reading> total = one({"shared memory", "LDS_Block_Size", "Group_Segment_Size", "LDS_Per_Workgroup", "lds"}))
            return total;
        return sumOfMetrics(counters, {{"launch__shared_mem_per_block_static", "Static Shared Memory Per Block", "StcSMem"},
                                       {"launch__shared_mem_per_block_dynamic", "Dynamic Shared Memory Per Block", "DymSMem"}});
    case Gauge::Block: return counters.block ? std::optional(Reading{1.0 * *counters.block}) : std::nullopt;
    default: return std::nullopt;
    }
    // clang-format on
}

std::optional<Reading> readingOf(const wire::MachineCode &code, Gauge gauge)
{
    const auto known = [](std::optional<double> value) {
        return value ? std::optional(Reading{*value}) : std::nullopt;
    };
    const auto ifDisassembled = [&](double value) {
        return code.instructions ? std::optional(Reading{value, *code.instructions}) : std::nullopt;
    };
    const auto countOf = [&](const char *group) {
        return ifDisassembled(code.mix.contains(group) ? code.mix.at(group) : 0);
    };
    const auto uses = [&](const char *feature) {
        return ifDisassembled(code.uses(feature) ? 1 : 0);
    };
    switch (gauge) {
    case Gauge::SpillBytes: return known(code.spillBytes);
    case Gauge::StackBytes: return code.uses("call-stack") ? std::nullopt : known(code.stackBytes);
    case Gauge::TensorInstructions: return countOf("tensor");
    case Gauge::Fp64Instructions: return countOf("fp64");
    case Gauge::Tma: return uses("tma");
    case Gauge::AsyncCopy: return uses("async-copy");
    case Gauge::LoadBits:
        for (const int bits : {256, 128, 64, 32, 16, 8}) {
            if (code.loads.contains(std::to_string(bits)))
                return known(bits);
        }
        return std::nullopt;
    case Gauge::Instructions: return known(code.instructions);
    case Gauge::Block: return known(code.block);
    case Gauge::SharedBytes:
        return known(1.0 * code.sharedBytes + code.dynamicSharedBytes.value_or(0));
    case Gauge::Registers: return known(code.registers);
    default: return std::nullopt;
    }
}

std::vector<StallReason> stallReasonsOf(const Counters &counters)
{
    constexpr std::string_view start = "smsp__average_warps_issue_stalled_",
                               end = "_per_issue_active.ratio";
    std::vector<StallReason> reasons;
    double total = 0;
    for (const auto &[name, unit, value, text, isRounded] : counters.metrics) {
        if (!name.starts_with(start) || !name.ends_with(end) || !(value > 0) ||
            name.size() <= start.size() + end.size())
            continue;
        total += value.value_or(0);
        // A warp that is selected issues an instruction, and so does not wait.
        if (std::string reason = name.substr(start.size(), name.size() - start.size() - end.size());
            reason != "selected")
            reasons.push_back({std::move(reason), name, value.value_or(0)});
    }
    for (StallReason &each : reasons)
        each.share = each.cycles / total;
    std::ranges::stable_sort(reasons, std::greater(), &StallReason::cycles);
    return reasons;
}

} // namespace ks
