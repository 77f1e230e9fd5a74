#pragma once

// A CSV table whose columns are known by their headings.

#include "models/import/collect/collector.h"
#include "models/import/text/csv_text.h"

#include <QHash>

namespace ks {

class CsvTable {
public:
    using IsWanted = bool (*)(const CsvTable &);

    /// Returns the table if the first line of `rest` is a wanted header, and removes that line.
    static std::optional<CsvTable> startingAt(TextPiece &rest, IsWanted isWanted);
    /// As startingAt(), for a header on any line that has `word`, in either case. A program's own
    /// output or a spreadsheet's title may stand above it.
    static std::optional<CsvTable> find(TextPiece &rest, QLatin1String word, IsWanted isWanted);

    /// Returns the header's line number.
    qint64 line() const { return m_line; }
    const QStringList &headings() const { return m_headings; }

    // A column is named in lower case and by its letters and digits alone, so `kernelname` finds
    // `Kernel Name` and `Kernel_Name`. What a heading has in brackets is its unit.

    /// Returns the first column of that name, or -1.
    qsizetype column(const QString &name) const { return m_columns.value(name, -1); }
    /// Returns the column of the first of these names that the table has, or -1.
    qsizetype anyColumn(std::initializer_list<const char *> names) const;
    bool has(const QString &name) const { return m_columns.contains(name); }
    QString unitOf(qsizetype column) const;
    static QString nameIn(const QString &heading);
    /// Reports each heading that is missing or there twice.
    bool hasOnce(Collector &collector, std::initializer_list<const char *> headings) const;

    enum class Line : std::uint8_t { Row, Blank, Header, Damaged };
    /// Moves one row from `rest` into `cells`, or removes one line that is not a row.
    Line takeRow(TextPiece &rest);
    /// Says what is wrong with the line that takeRow() has found damaged.
    void reportDamage(Collector &collector, bool isLast) const;
    /// Calls `visit` for each whole row, with the collector at its line. Where faults are reported,
    /// a BadRecord costs only its row.
    enum class Faults : std::uint8_t { Ignored, Reported };
    void forEachRow(TextPiece rows, Collector &collector, Faults faults,
                    const std::function<void()> &visit);

    // These read the current row. A column that the table lacks has empty cells.

    QString cell(qsizetype column) const { return cells.value(column); }
    /// Throws BadRecord for an empty cell.
    QString required(qsizetype column) const;
    std::optional<double> number(qsizetype column) const;
    /// Reads a column in which the tool writes no fractions, so that `1,250` is not ambiguous.
    std::optional<std::int64_t> whole(qsizetype column) const;
    /// Returns nanoseconds. Throws BadRecord for an unknown unit.
    std::optional<double> time(qsizetype column, const QString &unit) const;

    QStringList cells;
    CellFormats formats;
    /// If this is above 0, a row needs only this many cells.
    qsizetype leastCells = 0;

private:
    CsvTable(char separator, QStringList headings, qint64 line);

    char m_separator;
    QStringList m_headings; ///< Empty headings at the end are dropped.
    QHash<QString, qsizetype> m_columns;
    qint64 m_line;
};

} // namespace ks
