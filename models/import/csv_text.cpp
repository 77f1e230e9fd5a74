#include "models/import/csv_text.h"

#include "models/import/figures.h"
#include "models/text.h"

#include <QRegularExpression>
#include <QTimeZone>
#include <cmath>

namespace ks {
namespace {

/// The cell as a number with that decimal mark. The other mark, a space or an apostrophe may stand
/// between thousands.
std::optional<double> numberWith(QString cell, char mark)
{
    static const auto patternFor = [](const char *decimal, const char *other) {
        return QRegularExpression(
            QString(
                R"(\A[-+]?(\d*|[1-9]\d{0,2}([%2 '’\x{a0}\x{202f}]\d{3})+)(%1\d*)?([eE][-+]?\d+)?\z)")
                .arg(decimal, other));
    };
    static const QRegularExpression withPoint = patternFor("\\.", ",");
    static const QRegularExpression withComma = patternFor(",", ".");
    if (cell.size() > 100 || !cell.contains(mark == '.' ? withPoint : withComma))
        return std::nullopt;
    cell.removeIf(
        [&](QChar c) { return c != mark && !c.isLetterOrNumber() && c != '-' && c != '+'; });
    bool valid = false;
    const double number = cell.replace(mark, '.').toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QRegularExpressionMatch localDateIn(const QString &cell)
{
    static const QRegularExpression pattern(
        R"(\A(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)(?:,? +(\d\d?):(\d\d)(?::(\d\d))? *([AP]M)?)?\z)");
    return pattern.match(cell);
}

} // namespace

std::optional<QStringList> takeCsvRecord(TextPiece &rest, char separator)
{
    constexpr int mostLines = 50;
    constexpr qsizetype mostCells = 20'000;
    const TextPiece first = rest.takeLine();
    TextPiece further = rest;
    QStringList cells;
    std::string cell;
    bool quoted = false;
    bool blank = true;
    std::string_view line = first.text;
    for (int lines = 1;; ++lines) {
        for (std::size_t i = 0; i < line.size() && cells.size() < mostCells; ++i) {
            const char c = line[i];
            if (c == '"' && quoted && line.substr(i + 1).starts_with('"')) {
                cell += line[++i];
            } else if (c == '"' && (quoted || blank)) {
                quoted = !quoted;
                blank = false;
            } else if (c == separator && !quoted) {
                cells << toQString(std::exchange(cell, {})).trimmed();
                blank = true;
            } else {
                cell += c;
                blank &= c == ' ';
            }
        }
        if (!quoted)
            break;
        if (lines == mostLines || further.text.empty())
            return std::nullopt;
        cell += '\n';
        line = further.takeLine().text;
    }
    rest = further;
    return cells << toQString(cell).trimmed();
}

void CellHabits::noteNumber(const QString &cell)
{
    const bool withPoint = numberWith(cell, '.').has_value();
    const bool withComma = numberWith(cell, ',').has_value();
    m_hasDecimalPoint |= withPoint && !withComma;
    m_hasDecimalComma |= withComma && !withPoint;
}

void CellHabits::noteDate(const QString &cell)
{
    const QRegularExpressionMatch match = localDateIn(cell);
    m_hasDayFirst |= match.captured(1).toInt() > 12 || match.captured(2) == ".";
    m_hasMonthFirst |= match.captured(3).toInt() > 12;
}

std::optional<double> CellHabits::number(const QString &cell, const QString &column) const
{
    static const QStringList missing = {"", "nan", "none", "null", "n/a", "#n/a", "na", "inf"};
    if (missing.contains(cell, Qt::CaseInsensitive))
        return std::nullopt;
    const std::optional<double> withPoint = numberWith(cell, '.');
    const std::optional<double> withComma = numberWith(cell, ',');
    if (!withPoint && !withComma)
        throw BadRecord{column, Text::tr("expected a number, found %1").arg(cell.left(80))};
    if (!withPoint || !withComma || withPoint == withComma)
        return withPoint ? withPoint : withComma;
    if (m_hasDecimalPoint != m_hasDecimalComma)
        return m_hasDecimalPoint ? withPoint : withComma;
    // Where commas part the cells, a bare point has one meaning.
    if (m_separator == ',' && !m_hasDecimalComma && !cell.contains(','))
        return withPoint;
    throw BadRecord{
        column,
        Text::tr("%1 may be %2 or %3, and the other numbers do not tell which; "
                 "save the file with one decimal mark and no thousands separators")
            .arg(cell, QString::number(*withPoint, 'g', 15), QString::number(*withComma, 'g', 15))};
}

std::optional<double> CellHabits::size(const QString &cell, const QString &column) const
{
    CellHabits wary = *this;
    wary.m_hasDecimalPoint &= m_hasDecimalComma || !cell.contains('.');
    return wary.number(cell, column);
}

QDateTime CellHabits::date(const QString &cell) const
{
    const QRegularExpressionMatch match = localDateIn(cell);
    if (!match.hasMatch())
        return timeIn(cell);
    const auto part = [&](int index) { return match.captured(index).toInt(); };
    if (m_hasDayFirst == m_hasMonthFirst && part(1) != part(3))
        return {};
    const QDate day(part(4) + (part(4) < 100 ? 2000 : 0), part(m_hasDayFirst ? 3 : 1),
                    part(m_hasDayFirst ? 1 : 3));
    const int hour =
        match.hasCaptured(8) ? part(5) % 12 + (match.captured(8) == "PM" ? 12 : 0) : part(5);
    return {day, QTime(hour, part(6), part(7)), QTimeZone::utc()};
}

} // namespace ks
