#pragma once

// Each profiler's file describes its tables with these types. tables.cpp does the rest.

#include "models/import/profilers/profile.h"
#include "models/import/text/csv_table.h"

namespace ks::profilers {

/// Reads the rows of one table.
struct Rows {
    /// Reads the table's current row. Throws BadRecord.
    std::function<void()> read;
    /// Called after the last row.
    std::function<void()> finish = [] {};
    /// The columns whose numbers show which decimal mark the file has.
    std::vector<qsizetype> figures;
};

struct TableKind {
    const Profiler &profiler;
    CsvTable::IsWanted matches;
    Rows (*start)(CsvTable &, Profile &, Collector &);
};

extern const TableKind computeDetails, computeRaw, computeSummary, systemsTrace, systemsSummary,
    rocprofTrace, rocprofSummary;

/// Locates the columns of a table that has one summary row per kernel. A missing column is -1.
struct SummaryColumns {
    qsizetype count, mean, median, minimum, maximum, deviation;

    std::vector<qsizetype> figures() const { return {mean, median, minimum, maximum, deviation}; }
    /// Reads the current row. `unit` applies to the columns whose heading has none.
    Measurement read(const CsvTable &table, const QString &unit) const;
};

/// Reads a time from the current row, in nanoseconds. A column in nanoseconds is taken to hold
/// whole numbers. Throws BadRecord if there is no time.
double launchTime(const CsvTable &table, qsizetype column, const QString &unit);
/// Reads a figure that a launch can do without, so a cell with no number gives nullopt.
std::optional<double> optionalFigure(const CsvTable &table, qsizetype column);
/// Adds the shared memory in a cell, which has a unit such as `MB` or `Kbyte/block`.
void addSharedMemory(Kernel &kernel, const CsvTable &table, qsizetype column, const QString &unit);
/// Adds a cell to the tally, as a number or else as text.
void addCounter(CounterTally &tally, const QString &name, const QString &unit,
                const CsvTable &table, qsizetype column);
/// Adds the cells of these columns under their headings. It is for figures that all launches of a
/// kernel share, so it does nothing once the tally has any.
void addResources(CounterTally &tally, const CsvTable &table, std::span<const qsizetype> columns);
/// Reads an extent from three columns, of which the last two may be missing.
Extent extentIn(const CsvTable &table, const std::array<qsizetype, 3> &columns);

} // namespace ks::profilers
