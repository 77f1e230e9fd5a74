#include "models/import/text/csv_table.h"

#include "models/base/text.h"
#include "models/import/collect/figures.h"

#include <QRegularExpression>
#include <cmath>

namespace ks {
namespace {

/// Empty cells at the end of a row are a spreadsheet's padding.
QStringList withoutPadding(QStringList cells)
{
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    return cells;
}

} // namespace

CsvTable::CsvTable(char separator, QStringList headings, qint64 line)
    : formats(separator), m_separator(separator), m_headings(withoutPadding(std::move(headings))),
      m_line(line)
{
    for (qsizetype i = m_headings.size() - 1; i >= 0; --i)
        m_columns[nameIn(m_headings[i])] = i;
}

std::optional<CsvTable> CsvTable::startingAt(TextPiece &rest, IsWanted isWanted)
{
    for (const char separator : {',', ';', '\t', '|'}) {
        TextPiece rows = rest;
        TextPiece line = rows.takeLine();
        if (line.text.find(separator) == std::string_view::npos)
            continue;
        CsvTable table(separator, takeCsvRecord(line, separator).value_or(QStringList()),
                       rest.line);
        if (isWanted(table)) {
            rest = rows;
            return table;
        }
    }
    return std::nullopt;
}

std::optional<CsvTable> CsvTable::find(TextPiece &rest, QLatin1String word, IsWanted isWanted)
{
    constexpr int mostTries = 200;
    int tries = 0;
    for (TextPiece from = rest; !from.text.empty() && tries < mostTries;) {
        TextPiece rows = from;
        const std::string_view line = from.takeLine().text;
        // A line of JSON may quote a header without being one.
        if (line.starts_with('{') ||
            !QLatin1String(QByteArrayView(line)).contains(word, Qt::CaseInsensitive))
            continue;
        ++tries;
        if (std::optional<CsvTable> table = startingAt(rows, isWanted)) {
            rest = rows;
            return table;
        }
    }
    return std::nullopt;
}

qsizetype CsvTable::anyColumn(std::initializer_list<const char *> names) const
{
    for (const char *name : names) {
        if (has(name))
            return column(name);
    }
    return -1;
}

QString CsvTable::unitOf(qsizetype column) const
{
    return m_headings.value(column).section('(', 1).section(')', 0, 0).trimmed();
}

QString CsvTable::nameIn(const QString &heading)
{
    return heading.section('(', 0, 0).toLower().removeIf(
        [](QChar c) { return !c.isLetterOrNumber(); });
}

bool CsvTable::hasOnce(Collector &collector, std::initializer_list<const char *> headings) const
{
    collector.setLine(m_line);
    bool hasAll = true;
    for (const char *heading : headings) {
        const auto count = std::ranges::count(m_headings, nameIn(heading), nameIn);
        if (count != 1)
            collector.report(Severity::Error, heading,
                             count == 0 ? Text::tr("the header lacks this column")
                                        : Text::tr("the header has this column twice"));
        hasAll &= count == 1;
    }
    return hasAll;
}

CsvTable::Line CsvTable::takeRow(TextPiece &rest)
{
    TextPiece afterLine = rest;
    afterLine.takeLine();
    const std::optional<QStringList> record = takeCsvRecord(rest, m_separator);
    cells = record.value_or(QStringList());
    const QStringList filled = withoutPadding(cells);
    if (record && filled.isEmpty())
        return Line::Blank;
    if (filled == m_headings)
        return Line::Header;
    if (cells.size() >= (leastCells > 0 ? leastCells : m_headings.size()) &&
        filled.size() <= m_headings.size())
        return Line::Row;
    // A stray quote must not take the next rows with it.
    if (std::exchange(rest, afterLine).line > afterLine.line)
        cells.clear();
    return Line::Damaged;
}

void CsvTable::reportDamage(Collector &collector, bool isLast) const
{
    if (isLast && cells.size() < m_headings.size()) {
        collector.result().cutOffAt = collector.line();
        collector.report(Severity::Error, {},
                         Text::tr("the last row ends early; it may be cut off"));
    } else if (cells.isEmpty()) {
        collector.report(Severity::Error, {}, Text::tr("a quote does not close"));
    } else {
        collector.report(Severity::Error, {},
                         Text::tr("the row has %1 cells and the header %2, so it is unclear "
                                  "which is which")
                             .arg(cells.size())
                             .arg(m_headings.size()));
    }
}

void CsvTable::forEachRow(TextPiece rows, Collector &collector, Faults faults,
                          const std::function<void()> &visit)
{
    for (std::int64_t damaged = 0; !rows.text.empty() && damaged <= limits::faults;) {
        collector.setLine(rows.line);
        const Line line = takeRow(rows);
        damaged += line == Line::Damaged ? 1 : 0;
        if (line == Line::Row && faults == Faults::Reported)
            readRecord(collector, {}, {}, visit);
        else if (line == Line::Row)
            visit();
        else if (line == Line::Damaged && faults == Faults::Reported)
            reportDamage(collector,
                         rows.text.find_first_not_of(jsonSpace) == std::string_view::npos);
    }
}

QString CsvTable::required(qsizetype column) const
{
    if (cell(column).isEmpty())
        throw BadRecord{m_headings.value(column), Text::tr("the cell is empty")};
    return cell(column);
}

std::optional<double> CsvTable::number(qsizetype column) const
{
    return formats.number(cell(column), m_headings.value(column));
}

std::optional<std::int64_t> CsvTable::whole(qsizetype column) const
{
    static const QRegularExpression grouped(R"(\A[1-9]\d{0,2}(\D)\d{3}(\1\d{3})*\z)");
    QString digits = cell(column);
    if (digits.isEmpty())
        return std::nullopt;
    bool valid = false;
    std::int64_t value = digits.toLongLong(&valid);
    if (!valid && digits.contains(grouped))
        value = digits.removeIf([](QChar c) { return !c.isDigit(); }).toLongLong(&valid);
    if (!valid && digits.contains("e+", Qt::CaseInsensitive))
        throw BadRecord{m_headings.value(column),
                        Text::tr("%1 has lost digits, as in a spreadsheet; open the file as the "
                                 "tool wrote it")
                            .arg(digits.left(80))};
    if (!valid) {
        // A whole number may be written as 256.00.
        const double figure = number(column).value_or(-1);
        valid = figure == std::floor(figure) && std::abs(figure) < 0x1p53;
        value = valid ? static_cast<std::int64_t>(figure) : 0;
    }
    if (!valid || value < 0)
        throw BadRecord{m_headings.value(column), Text::tr("expected a whole number")};
    return value;
}

std::optional<double> CsvTable::time(qsizetype column, const QString &unit) const
{
    const QString heading = m_headings.value(column);
    return checkedTime(number(column), nanosecondsPer(unit, heading), heading);
}

} // namespace ks
