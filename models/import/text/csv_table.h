#pragma once

// A CSV table whose columns are known by their headings.

#include "models/import/collect/collector.h"
#include "models/import/text/csv_text.h"

#include <QHash>

namespace ks {

class CsvTable {
public:
    using IsWanted = bool (*)(const CsvTable &);

    /// The table whose header is the first line of `rest`, which is then removed.
    static std::optional<CsvTable> startingAt(TextPiece &rest, IsWanted isWanted);
    /// As startingAt(), for a header on any line that has `word`, in either case. A program's own
    /// output or a spreadsheet's title may stand above it.
    static std::optional<CsvTable> find(TextPiece &rest, QLatin1String word, IsWanted isWanted);

    /// Of the header.
    qint64 line() const { return m_line; }
    const QStringList &headings() const { return m_headings; }

    // A column is named in lower case and by its letters and digits alone, so `kernelname` finds
    // `Kernel Name` and `Kernel_Name`. What a heading has in brackets is its unit.

    /// The first of that name, or -1.
    qsizetype column(const QString &name) const { return m_columns.value(name, -1); }
    /// The first of these that the table has, or -1.
    qsizetype anyColumn(std::initializer_list<const char *> names) const;
    bool has(const QString &name) const { return m_columns.contains(name); }
    QString unitOf(qsizetype column) const;
    static QString nameIn(const QString &heading);
    /// Reports each heading that is missing or there twice.
    bool hasOnce(Collector &collector, std::initializer_list<const char *> headings) const;

    enum class Line : std::uint8_t { Row, Blank, Header, Damaged };
    /// Removes a row from `rest` and puts it in `cells`, or removes one line that is no row.
    Line takeRow(TextPiece &rest);
    /// Says what is wrong with the line that takeRow() has found damaged.
    void reportDamage(Collector &collector, bool isLast) const;
    /// Calls `visit` for each whole row, with the collector at its line. Where faults are reported,
    /// a BadRecord costs only its row.
    enum class Faults : std::uint8_t { Ignored, Reported };
    void forEachRow(TextPiece rows, Collector &collector, Faults faults,
                    const std::function<void()> &visit);

    // These are about the row in hand. A column that the table lacks has empty cells.

    QString cell(qsizetype column) const { return cells.value(column); }
    /// Throws BadRecord for an empty cell.
    QString required(qsizetype column) const;
    std::optional<double> number(qsizetype column) const;
    /// For a column in which the tool writes no fractions, so that `1,250` has one reading.
    std::optional<std::int64_t> whole(qsizetype column) const;
    /// In nanoseconds. Throws BadRecord for an unknown unit.
    std::optional<double> time(qsizetype column, const QString &unit) const;

    QStringList cells;
    CellFormats formats;
    /// Above 0, a row with this many cells may lack the others.
    qsizetype leastCells = 0;

private:
    CsvTable(char separator, QStringList headings, qint64 line);

    char m_separator;
    QStringList m_headings; ///< Without a spreadsheet's empty ones at the end.
    QHash<QString, qsizetype> m_columns;
    qint64 m_line;
};

} // namespace ks
