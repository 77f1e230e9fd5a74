// The tables that `ncu --csv` prints.

#include "models/import/profilers/nsight_compute.h"

#include "models/base/text.h"
#include "models/import/collect/figures.h"
#include "models/import/profilers/table_kind.h"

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

/// Counts a launch, and returns whether it is the kernel's first.
bool countLaunch(Counters &counters, const QString &id)
{
    if (bool isNumber = false; counters.launches == 0 && id.toInt(&isNumber) >= 0 && isNumber)
        counters.firstLaunch = id.toInt();
    return ++counters.launches == 1;
}

/// Returns what a rule says in the current row of the details page, if that is a rule's.
std::optional<Advice> adviceIn(const CsvTable &table)
{
    const auto cell = [&](const char *name) { return table.cell(table.column(name)); };
    if (cell("ruledescription").isEmpty())
        return std::nullopt;
    // A percentage has no thousands, so a comma in it is the decimal mark.
    bool hasEstimate = false;
    const double estimate = cell("estimatedspeedup").replace(',', '.').toDouble(&hasEstimate);
    hasEstimate = hasEstimate && std::isfinite(estimate);
    return Advice{cell("rulename").toStdString(),
                  cell("ruledescription").simplified().toStdString(),
                  cell("ruletype") == "OPT" || cell("ruletype") == "WRN",
                  hasEstimate ? std::optional(estimate) : std::nullopt,
                  cell("estimatedspeeduptype") == "local"};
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
            capability > 0 && capability < 100)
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
        noteCounter(metric);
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

    /// Two sections may use one label for two things, and the later then gets its section's name.
    void noteCounter(const QString &metric)
    {
        if (metric.isEmpty()) {
            if (std::optional<Advice> advice = adviceIn(m_table))
                m_own.counters.advice.push_back(std::move(*advice));
            return;
        }
        const QString section = m_table.cell(m_section);
        const bool isFirst = m_sections.try_emplace(metric, section).first->second == section;
        addCounter(m_own, isFirst ? metric : section + ": " + metric, m_table.cell(m_unit), m_table,
                   m_value);
    }

    void addLaunch()
    {
        const Counters own = std::exchange(m_own, {}).counters;
        if (std::exchange(m_timer, {}).isEmpty())
            return;
        CounterTally &tally = m_profile.addLaunch(m_kernel, {m_ns});
        if (countLaunch(tally.counters, m_launch.value(0)))
            tally.counters.advice = own.advice;
        for (const Counter &each : own.metrics) {
            tally.add(toQString(each.name), toQString(each.unit), each.value, each.isRounded);
            tally.addText(toQString(each.name), toQString(each.text));
        }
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
    CounterTally m_own; ///< It has the current launch alone, whose kernel is known only at its end.
    std::map<QString, QString> m_sections; ///< The first section of each label.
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
    // A metric's name has an underscore, and the headings that identify a launch have none.
    std::vector<qsizetype> metrics;
    for (qsizetype column = 0; column < table.headings().size(); ++column) {
        if (table.headings()[column].contains('_') || column == duration)
            metrics.push_back(column);
    }
    const auto read = [&table, &profile, duration, metrics, columns = ComputeColumns(table),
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
        CounterTally &tally =
            profile.addLaunch(kernel, {launchTime(table, duration, units[duration])});
        countLaunch(tally.counters, table.cell(table.column("id")));
        for (const qsizetype column : metrics)
            addCounter(tally, table.headings()[column], units.value(column), table, column);
    };
    return {.read = read, .figures = metrics};
}

/// Reads the table of `--print-summary per-kernel`.
Rows startPerKernel(CsvTable &table, Profile &profile, Collector & /*collector*/)
{
    const SummaryColumns summary{table.column("invocations"), table.column("average"), -1,
                                 table.column("minimum"),     table.column("maximum"), -1};
    const auto tallies =
        std::make_shared<std::map<Kernel, std::pair<CounterTally, std::map<QString, QString>>>>();
    const auto read = [&table, &profile, summary, tallies, columns = ComputeColumns(table)] {
        const QString metric = table.cell(table.column("metricname"));
        const QString unit = table.cell(table.column("metricunit"));
        const Kernel kernel = columns.read(table, profile);
        if (isDuration(metric))
            profile.addSummary(kernel, summary.read(table, unit));
        // Two sections may use one label for two things, which differ in their units.
        auto &[tally, units] = (*tallies)[kernel];
        const bool isFirst = units.try_emplace(metric, unit).first->second == unit;
        tally.add(isFirst ? metric : table.cell(table.column("sectionname")) + ": " + metric, unit,
                  optionalFigure(table, summary.mean));
        tally.counters.launches = table.whole(summary.count).value_or(0);
    };
    const auto finish = [&profile, tallies] {
        if (profile.isEmpty())
            throw lackOfDuration();
        for (auto &[kernel, own] : *tallies) {
            if (CounterTally *tally = profile.tallyOf(kernel))
                *tally = std::move(own.first);
        }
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

Profile profileOfPages(Collector &collector, std::string_view raw, std::string_view details)
{
    const auto forEachRow = [&](std::string_view page, const TableKind &kind, const auto &start) {
        TextPiece rows{page};
        std::optional<CsvTable> table = CsvTable::find(rows, QLatin1String("name"), kind.matches);
        if (!table)
            return;
        // These pages are printed in the C locale.
        table->formats.noteNumber("0.5");
        const Rows reader = start(*table);
        table->forEachRow(rows, collector, CsvTable::Faults::Reported, reader.read);
        readRecord(collector, {}, {}, reader.finish);
    };
    Profile profile(collector, nsightCompute);
    forEachRow(raw, computeRaw,
               [&](CsvTable &table) { return startRaw(table, profile, collector); });
    const std::map<int, Counters *> firsts = profile.countersByLaunch();
    forEachRow(details, computeDetails, [&](CsvTable &table) {
        table.leastCells = table.column("metricvalue") + 1;
        return Rows{[&] {
            const auto own = firsts.find(table.cell(table.column("id")).toInt());
            if (std::optional<Advice> advice = adviceIn(table); advice && own != firsts.end())
                own->second->advice.push_back(std::move(*advice));
        }};
    });
    return profile;
}

} // namespace ks::profilers
