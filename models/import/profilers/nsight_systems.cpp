// The tables that `nsys stats --format csv` gives about kernels.

#include "models/import/profilers/table_kind.h"

namespace ks::profilers {
namespace {

constexpr Profiler nsightSystems = {
    {"nsight-systems", "Nsight Systems", "https://developer.nvidia.com/nsight-systems"},
    "cupti",
    "nsight_systems",
    "A sample is one launch within the running program, with whatever its caches then held."};

bool isTransfer(const QString &name)
{
    return name.startsWith("[CUDA ");
}

/// Reads a trace, where each launch has one row.
class LaunchRows {
public:
    LaunchRows(const CsvTable &table, Profile &profile) : m_table(table), m_profile(profile) {}

    void operator()() const
    {
        if (isTransfer(m_table.cell(m_name))) {
            m_profile.addCopies(1);
            return;
        }
        Kernel kernel{.name = m_table.required(m_name),
                      .grid = extentIn(m_table, m_grid),
                      .block = extentIn(m_table, m_block),
                      .device = Device::in(m_table.cell(m_device)),
                      .registers = optionalFigure(m_table, m_registers)};
        for (const qsizetype column : m_shared)
            addSharedMemory(kernel, m_table, column, m_sharedUnit);
        CounterTally &tally = m_profile.addLaunch(
            kernel,
            {launchTime(m_table, m_duration, m_unit),
             m_stream < 0 ? NAN : m_nsPerStart * optionalFigure(m_table, m_start).value_or(NAN),
             qHashMulti(0, m_table.cell(m_device), m_table.cell(m_context),
                        m_table.cell(m_stream))});
        addResources(tally, m_table, std::array{m_registers, m_shared[0], m_shared[1]});
    }

    std::vector<qsizetype> figures() const { return {m_duration, m_shared[0], m_shared[1]}; }

private:
    const CsvTable &m_table;
    Profile &m_profile;
    qsizetype m_name = m_table.column("name"), m_duration = m_table.column("duration"),
              m_start = m_table.column("start"), m_device = m_table.column("device"),
              m_context = m_table.column("ctx"), m_stream = m_table.column("strm"),
              m_registers = m_table.column("regtrd");
    std::array<qsizetype, 3> m_grid = {m_table.column("grdx"), m_table.column("grdy"),
                                       m_table.column("grdz")};
    std::array<qsizetype, 3> m_block = {m_table.column("blkx"), m_table.column("blky"),
                                        m_table.column("blkz")};
    std::array<qsizetype, 2> m_shared = {m_table.column("stcsmem"), m_table.column("dymsmem")};
    QString m_unit = m_table.unitOf(m_duration), m_sharedUnit = m_table.unitOf(m_shared[0]);
    double m_nsPerStart =
        Metric{.unit = m_table.unitOf(m_start).toLower().replace("sec", "s").toStdString()}
            .nanosecondsPerUnit()
            .value_or(NAN);
};

Rows startLaunches(CsvTable &table, Profile &profile, Collector & /*collector*/)
{
    const LaunchRows rows(table, profile);
    return {.read = rows, .figures = rows.figures()};
}

Rows startSums(CsvTable &table, Profile &profile, Collector & /*collector*/)
{
    const SummaryColumns columns{
        table.column("instances"),           table.anyColumn({"avg", "average"}),
        table.anyColumn({"med", "median"}),  table.anyColumn({"min", "minimum"}),
        table.anyColumn({"max", "maximum"}), table.column("stddev")};
    // Old versions give the unit of the total alone, or none. They knew only nanoseconds.
    const QString ofTotal = table.unitOf(table.column("totaltime"));
    const auto read = [&table, &profile, columns, unit = ofTotal.isEmpty() ? "ns" : ofTotal] {
        const QString name = table.required(table.anyColumn({"name", "operation"}));
        const QString category = table.cell(table.column("category"));
        if (isTransfer(name))
            profile.addCopies(table.whole(columns.count).value_or(0));
        else if (category.isEmpty() || category == "CUDA_KERNEL")
            profile.addSummary({name, extentIn(table.cell(table.column("gridxyz")), "GridXYZ"),
                                extentIn(table.cell(table.column("blockxyz")), "BlockXYZ")},
                               columns.read(table, unit));
    };
    return {.read = read, .figures = columns.figures()};
}

} // namespace

const TableKind systemsTrace = {nsightSystems,
                                [](const CsvTable &table) {
                                    return table.has("duration") && table.has("grdx") &&
                                           table.has("name");
                                },
                                startLaunches};

const TableKind systemsSummary = {
    nsightSystems,
    [](const CsvTable &table) {
        // The summary of MPI events differs only in having a Source column.
        return table.has("instances") && table.anyColumn({"avg", "average"}) >= 0 &&
               !table.has("source") &&
               (table.has("name") || (table.has("category") && table.has("operation")));
    },
    startSums};

} // namespace ks::profilers
