// The tables that `ncu --csv` prints.

#include "models/import/profilers/table_kind.h"

#include "models/base/text.h"
#include "models/import/collect/figures.h"

#include <QLocale>
#include <QTimeZone>

namespace ks::profilers {
namespace {

constexpr Profiler nsightCompute = {
    {"nsight-compute", "Nsight Compute", "https://developer.nvidia.com/nsight-compute"},
    "profiler",
    "nsight_compute",
    "A sample is one launch, run by itself. By default the profiler locks the clocks and flushes "
    "the caches; the file does not say whether it did."};

qsizetype nameColumnOf(const CsvTable &table)
{
    return table.anyColumn({"kernelname", "functionname"});
}

bool isDuration(const QString &metric)
{
    return metric == "Duration" || metric.contains("gpu__time_duration.sum") ||
           metric.contains("gpu__time_duration.avg");
}

BadRecord lackOfDuration()
{
    return {{},
            Text::tr("this profile of Nsight Compute has no durations; profile with "
                     "--metrics gpu__time_duration.sum, or with the default sections")};
}

/// The columns that every page has.
class ComputeColumns {
public:
    explicit ComputeColumns(const CsvTable &table)
        : m_name(nameColumnOf(table)), m_grid(table.column("gridsize")),
          m_block(table.column("blocksize")), m_device(table.anyColumn({"device", "deviceid"})),
          m_capability(table.column("cc")), m_time(table.column("kerneltime"))
    {
    }

    Kernel read(const CsvTable &table, Profile &profile) const
    {
        Kernel kernel{table.required(m_name), extentIn(table.cell(m_grid), "Grid Size"),
                      extentIn(table.cell(m_block), "Block Size"),
                      Device::in(table.cell(m_device))};
        // A spreadsheet turns 9.0 into 9 or 9,0.
        if (const double capability = table.cell(m_capability).replace(',', '.').toDouble();
            capability > 0)
            kernel.device.capability = QString::number(capability, 'f', 1);
        if (!profile.date.isValid() && m_time >= 0) {
            const QDateTime time =
                QLocale::c().toDateTime(table.cell(m_time), "yyyy-MMM-dd hh:mm:ss");
            profile.date = QDateTime(time.date(), time.time(), QTimeZone::utc());
        }
        return kernel;
    }

private:
    qsizetype m_name, m_grid, m_block, m_device, m_capability, m_time;
};

/// Reads the details page, where a launch has a row for each metric.
class DetailRows {
public:
    DetailRows(CsvTable &table, Profile &profile) : m_table(table), m_profile(profile) {}

    void read()
    {
        const QString metric = m_table.cell(m_metric);
        const QStringList launch = {m_table.cell(m_id), m_table.cell(m_process),
                                    m_table.cell(m_name)};
        // Files that were joined may number two launches alike.
        const QString timer = m_table.cell(m_section) + metric;
        if (launch != m_launch || (isDuration(metric) && timer == m_timer)) {
            addLaunch();
            m_launch.clear();
            m_kernel = m_columns.read(m_table, m_profile);
            m_launch = launch;
        }
        if (isDuration(metric) && m_timer.isEmpty()) {
            m_hasDurations = true;
            m_ns = launchTime(m_table, m_value, m_table.cell(m_unit));
            m_timer = timer;
        } else if (metric == "Grid Size" || metric == "launch__grid_size") {
            setTotal(m_kernel.grid);
        } else if (metric == "Block Size" || metric == "launch__block_size") {
            setTotal(m_kernel.block);
        } else if (metric == "Registers Per Thread" || metric == "launch__registers_per_thread") {
            m_kernel.registers = optionalFigure(m_table, m_value);
        } else if (metric == "Static Shared Memory Per Block" ||
                   metric == "Dynamic Shared Memory Per Block" ||
                   metric == "launch__shared_mem_per_block_static" ||
                   metric == "launch__shared_mem_per_block_dynamic") {
            addSharedMemory(m_kernel, m_table, m_value, m_table.cell(m_unit));
        } else if (metric == "device__attribute_display_name") {
            m_kernel.device.name = m_table.cell(m_value);
        }
    }

    void finish()
    {
        addLaunch();
        if (!m_hasDurations && !m_launch.isEmpty())
            throw lackOfDuration();
    }

private:
    /// Old versions have no columns for the grid and the block, and only their totals as metrics.
    void setTotal(Extent &extent) const
    {
        if (extent == Extent())
            extent = extentIn(m_table, {m_value, -1, -1});
    }

    void addLaunch()
    {
        if (!std::exchange(m_timer, {}).isEmpty())
            m_profile.addLaunch(m_kernel, {m_ns});
    }

    CsvTable &m_table;
    Profile &m_profile;
    ComputeColumns m_columns{m_table};
    qsizetype m_id = m_table.column("id"), m_process = m_table.column("processid"),
              m_name = nameColumnOf(m_table), m_section = m_table.column("sectionname"),
              m_metric = m_table.column("metricname"), m_unit = m_table.column("metricunit"),
              m_value = m_table.column("metricvalue");
    QStringList m_launch; ///< The cells that identify the current launch.
    Kernel m_kernel;
    QString m_timer; ///< The metric that gave the launch's time; empty until one has.
    double m_ns = 0;
    bool m_hasDurations = false;
};

Rows startDetails(CsvTable &table, Profile &profile, Collector & /*collector*/)
{
    const auto rows = std::make_shared<DetailRows>(table, profile);
    const qsizetype value = table.column("metricvalue");
    // The columns for Nsight Compute's rules follow the value, and a metric's row may lack them.
    table.leastCells = value + 1;
    return {[rows] { rows->read(); }, [rows] { rows->finish(); }, {value}};
}

/// Reads the raw page, where a launch has one row and the first row holds the units.
Rows startRaw(CsvTable &table, Profile &profile, Collector & /*collector*/)
{
    const qsizetype duration = table.anyColumn({"gputimedurationsum", "gputimedurationavg"});
    if (duration < 0)
        return {[] {}, [] { throw lackOfDuration(); }};
    const auto extent = [&](const QString &what) {
        const qsizetype x = table.column("launch" + what + "dimx");
        return std::array{x < 0 ? table.column("launch" + what + "size") : x,
                          table.column("launch" + what + "dimy"),
                          table.column("launch" + what + "dimz")};
    };
    const auto read = [&table, &profile, duration, columns = ComputeColumns(table),
                       grid = extent("grid"), block = extent("block"),
                       gpu = table.column("deviceattributedisplayname"), name = nameColumnOf(table),
                       units = QStringList()]() mutable {
        if (table.cell(name).isEmpty() && table.cell(table.column("id")).isEmpty()) {
            units = table.cells;
            return;
        }
        if (units.value(duration).isEmpty())
            throw BadRecord{table.headings()[duration],
                            Text::tr("the row of units below the header is missing")};
        Kernel kernel = columns.read(table, profile);
        if (kernel.grid == Extent()) {
            kernel.grid = extentIn(table, grid);
            kernel.block = extentIn(table, block);
        }
        if (gpu >= 0)
            kernel.device.name = table.cell(gpu);
        kernel.registers = optionalFigure(table, table.column("launchregistersperthread"));
        for (const QString kind : {"static", "dynamic"}) {
            const qsizetype column = table.column("launchsharedmemperblock" + kind);
            addSharedMemory(kernel, table, column, units.value(column));
        }
        profile.addLaunch(kernel, {launchTime(table, duration, units[duration])});
    };
    return {.read = read, .figures = {duration}};
}

/// Reads the table of `--print-summary per-kernel`.
Rows startPerKernel(CsvTable &table, Profile &profile, Collector & /*collector*/)
{
    const SummaryColumns summary{table.column("invocations"), table.column("average"), -1,
                                 table.column("minimum"),     table.column("maximum"), -1};
    const auto read = [&table, &profile, summary, columns = ComputeColumns(table)] {
        if (isDuration(table.cell(table.column("metricname"))))
            profile.addSummary(columns.read(table, profile),
                               summary.read(table, table.cell(table.column("metricunit"))));
    };
    const auto finish = [&profile] {
        if (profile.isEmpty())
            throw lackOfDuration();
    };
    return {read, finish, summary.figures()};
}

bool namesKernels(const CsvTable &table)
{
    return nameColumnOf(table) >= 0;
}

} // namespace

const TableKind computeDetails = {nsightCompute,
                                  [](const CsvTable &table) {
                                      return namesKernels(table) && table.has("metricname") &&
                                             table.has("metricunit") && table.has("metricvalue");
                                  },
                                  startDetails};

const TableKind computeRaw = {
    nsightCompute,
    [](const CsvTable &table) {
        return namesKernels(table) && table.has("id") && !table.has("metricname") &&
               (table.has("processname") || table.has("gputimedurationsum"));
    },
    startRaw};

const TableKind computeSummary = {nsightCompute,
                                  [](const CsvTable &table) {
                                      return namesKernels(table) && table.has("metricunit") &&
                                             table.has("invocations") && table.has("average");
                                  },
                                  startPerKernel};

} // namespace ks::profilers
