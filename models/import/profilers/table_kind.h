#pragma once

// What each profiler's file has to say about its own tables. tables.cpp does the rest.

#include "models/import/profilers/profile.h"
#include "models/import/text/csv_table.h"

namespace ks::profilers {

/// Reads the rows of one table.
struct Rows {
    /// Takes the table's row in hand. Throws BadRecord.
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

/// The columns of a table with one row for all the launches of a kernel; -1 for one that it lacks.
struct SummaryColumns {
    qsizetype count, mean, median, minimum, maximum, deviation;

    std::vector<qsizetype> figures() const { return {mean, median, minimum, maximum, deviation}; }
    /// Of the row in hand. `unit` is for the columns whose heading has none.
    Measurement read(const CsvTable &table, const QString &unit) const;
};

/// The time in the row in hand, in a column that holds whole numbers if its unit is the nanosecond.
/// Throws BadRecord where there is none.
double launchTime(const CsvTable &table, qsizetype column, const QString &unit);
/// Gives a figure that a launch can do without, so a cell that holds no number costs nothing.
std::optional<double> optionalFigure(const CsvTable &table, qsizetype column);
/// Adds the shared memory in a cell, whose unit is such as `MB` or `Kbyte/block`.
void addSharedMemory(Kernel &kernel, const CsvTable &table, qsizetype column, const QString &unit);
/// From three columns, of which the last two may be missing.
Extent extentIn(const CsvTable &table, const std::array<qsizetype, 3> &columns);

} // namespace ks::profilers
