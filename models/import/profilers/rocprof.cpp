// The CSV of rocprof, rocprofv2 and rocprofv3. All its times are in nanoseconds.

#include "models/import/profilers/table_kind.h"

#include "models/base/text.h"
#include "models/import/collect/figures.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ks::profilers {
namespace {

constexpr Profiler rocprof = {{"rocprof", "rocprof", "https://github.com/ROCm/rocprofiler-sdk"},
                              "profiler",
                              "rocprof",
                              "A sample is one dispatch within the running program, from its "
                              "start to its end on the GPU."};

QString withoutDescriptorSuffix(QString name)
{
    static const QRegularExpression suffix(R"(( \[clone \.kd\]| \(\.kd\)|\.kd)$)");
    return name.remove(suffix);
}

/// The runtime copies and fills memory with kernels of its own.
bool isRuntimeTransfer(const QString &name)
{
    return name.startsWith("__amd_rocclr_copy") || name.startsWith("__amd_rocclr_fill");
}

Rows startDispatches(CsvTable &table, Profile &profile, Collector & /*collector*/)
{
    const auto extent = [&](const QString &name, const char *brief) {
        const qsizetype x = table.column(name + 'x');
        const qsizetype total = table.has(name) ? table.column(name) : table.column(brief);
        return std::array{x < 0 ? total : x, table.column(name + 'y'), table.column(name + 'z')};
    };
    const auto read = [&table, &profile, name = table.column("kernelname"),
                       start = table.anyColumn({"beginns", "starttimestamp"}),
                       end = table.anyColumn({"endns", "endtimestamp"}),
                       device = table.anyColumn({"gpuid", "agentid"}),
                       dispatch = table.anyColumn({"dispatchid", "index"}),
                       grid = extent("gridsize", "grd"), block = extent("workgroupsize", "wgr"),
                       setting = QString(table.has("countername") ? "with counters" : ""),
                       stream = table.anyColumn({"streamid", "queueid"}),
                       registers = table.anyColumn({"vgprcount", "archvgpr", "vgpr"}),
                       shared = table.anyColumn(
                           {"ldsblocksize", "groupsegmentsize", "ldsperworkgroup", "lds"}),
                       others = std::array{table.anyColumn({"accumvgprcount", "accumvgpr"}),
                                           table.anyColumn({"sgprcount", "sgpr"}),
                                           table.anyColumn({"scratchsize", "privatesegmentsize",
                                                            "scratchperworkitem", "scr"})},
                       counter = table.column("countername"), value = table.column("countervalue"),
                       tally = static_cast<CounterTally *>(nullptr),
                       last = QStringList()]() mutable {
        const auto addOwnCounter = [&] {
            if (tally && counter >= 0)
                tally->add(table.cell(counter), {}, optionalFigure(table, value));
        };
        // With counters, a dispatch has one row for each counter.
        const QStringList launch = {table.cell(dispatch), table.cell(device), table.required(start),
                                    table.required(end)};
        if (std::exchange(last, launch) == launch)
            return addOwnCounter();
        tally = nullptr;
        const QString kernel = withoutDescriptorSuffix(table.required(name));
        if (isRuntimeTransfer(kernel)) {
            profile.addCopies(1);
            return;
        }
        const std::int64_t ns = table.whole(end).value_or(0) - table.whole(start).value_or(0);
        if (table.whole(start) == 0)
            throw BadRecord{table.headings()[start], Text::tr("the dispatch has no timestamps")};
        tally = &profile.addLaunch(
            {kernel,
             extentIn(table, grid),
             extentIn(table, block),
             {.index = Device::in(table.cell(device).remove("Agent ")).index},
             true,
             setting,
             optionalFigure(table, registers),
             optionalFigure(table, shared)},
            {checkedTime(static_cast<double>(ns), 1, table.headings()[end]).value_or(0),
             stream < 0 ? NAN : static_cast<double>(table.whole(start).value_or(0)),
             qHashMulti(0, table.cell(device), table.cell(stream))});
        addResources(*tally, table, std::array{registers, shared, others[0], others[1], others[2]});
        addOwnCounter();
    };
    return {.read = read};
}

/// The statistics of API calls, copies and markers have the same header as those of kernels.
Rows startStatistics(CsvTable &table, Profile &profile, Collector &collector)
{
    static const QRegularExpression otherFile(
        R"((hip|hsa|copy|roctx|domain|_api|allocation|scratch_memory)_stats\.csv)");
    static const QRegularExpression otherName(
        R"(^((__)?hip[A-Z]\w*|hsa_\w+|Copy\w+To\w+|MEMORY_\w+|KERNEL_DISPATCH|[A-Z]+_API)$)");
    const SummaryColumns columns{
        table.column("calls"), table.column("averagens"), -1,
        table.column("minns"), table.column("maxns"),     table.column("stddev")};
    const bool isOfOthers = QFileInfo(collector.context().path).fileName().contains(otherFile);
    const auto others = std::make_shared<std::int64_t>();
    const auto read = [&table, &profile, columns, isOfOthers, others] {
        const QString name = withoutDescriptorSuffix(table.required(table.column("name")));
        if (isOfOthers || name.contains(otherName)) {
            ++*others;
        } else if (isRuntimeTransfer(name)) {
            profile.addCopies(table.whole(columns.count).value_or(0));
        } else {
            profile.addSummary({.name = name}, columns.read(table, "ns"));
        }
    };
    const auto finish = [&collector, others] {
        if (*others > 0)
            collector.reportOnFile(
                Severity::Note,
                Text::tr("rows that time something other than a kernel: %1").arg(*others));
    };
    return {read, finish, columns.figures()};
}

} // namespace

const TableKind rocprofTrace = {rocprof,
                                [](const CsvTable &table) {
                                    return table.has("kernelname") &&
                                           table.anyColumn({"beginns", "starttimestamp"}) >= 0 &&
                                           table.anyColumn({"endns", "endtimestamp"}) >= 0;
                                },
                                startDispatches};

const TableKind rocprofSummary = {rocprof,
                                  [](const CsvTable &table) {
                                      return table.has("name") && table.has("calls") &&
                                             table.has("averagens");
                                  },
                                  startStatistics};

} // namespace ks::profilers
