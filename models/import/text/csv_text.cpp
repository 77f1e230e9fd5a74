#include "models/import/text/csv_text.h"

#include "models/base/text.h"
#include "models/import/collect/figures.h"

#include <QLocale>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTimeZone>
#include <cmath>
#include <csv.h>

namespace ks {
namespace {

/// Reads the cell as a number with that decimal mark. The other mark, a space or an apostrophe may
/// separate thousands.
std::optional<double> numberWith(QString cell, char mark)
{
    static const auto patternFor = [](const char *decimal, const char *other) {
        return QRegularExpression(
            QString(
                R"(\A[-+]?(\d*|[1-9]\d{0,2}([%2 '’\x{a0}\x{202f}\x{fffd}]\d{3})+)(%1\d*)?([eE][-+]?\d+)?\z)")
                .arg(decimal, other));
    };
    static const QRegularExpression withPoint = patternFor("\\.", ",");
    static const QRegularExpression withComma = patternFor(",", ".");
    // Plain digits take a fast path, as a long profile has millions of such cells.
    if (!cell.isEmpty() && cell.size() < 16 &&
        std::ranges::all_of(cell, [](QChar c) { return c >= '0' && c <= '9'; }))
        return static_cast<double>(cell.toLongLong());
    if (cell.size() > 100 || !cell.contains(mark == '.' ? withPoint : withComma))
        return std::nullopt;
    cell.removeIf(
        [&](QChar c) { return c != mark && !c.isLetterOrNumber() && c != '-' && c != '+'; });
    bool valid = false;
    const double number = cell.replace(mark, '.').toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// Reads the cell as a spreadsheet's date, such as 23.01.2026 14:30 or 1/23/26 2:30 PM.
QDateTime localDateIn(const QString &cell, bool dayFirst)
{
    static const QRegularExpression separators("[./-]");
    const QString date = cell.section(' ', 0, 0).remove(',').replace(separators, "/");
    const QString clock = cell.section(' ', 1).remove(' ');
    const QString order = dayFirst ? "d/M/" : "M/d/";
    const bool hasShortYear = date.section('/', 2).size() == 2;
    const QDate day = QDate::fromString(
        hasShortYear ? date.chopped(2) + "20" + date.right(2) : date, order + "yyyy");
    const QString format =
        QString(clock.count(':') == 2 ? "h:mm:ss" : "h:mm") + (clock.endsWith('M') ? "AP" : "");
    const QTime time = clock.isEmpty() ? QTime(0, 0) : QLocale::c().toTime(clock, format);
    return day.isValid() && time.isValid() ? QDateTime(day, time, QTimeZone::utc()) : QDateTime();
}

} // namespace

std::optional<QStringList> takeCsvRecord(TextPiece &rest, char separator)
{
    constexpr int mostLines = 50;
    static constexpr qsizetype mostCells = 20'000;
    struct Record {
        QStringList cells;
        bool isWhole = false;
    } record;
    const auto addCell = [](void *text, std::size_t size, void *to) {
        if (QStringList &cells = static_cast<Record *>(to)->cells; cells.size() < mostCells)
            cells << toQString({static_cast<const char *>(text), size})
                         .replace(QChar::Nbsp, u' ')
                         .trimmed();
    };
    const auto end = [](int, void *to) { static_cast<Record *>(to)->isWhole = true; };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, std::min<std::size_t>(rest.text.find('\n'), 1 << 16) + 128);
    csv_set_term_func(&parser, [](unsigned char c) -> int { return c == '\n' ? 1 : 0; });
    TextPiece further = rest;
    rest.takeLine();
    for (int lines = 0; lines < mostLines && !record.isWhole && !further.text.empty(); ++lines) {
        const std::string line = std::string(further.takeLine().text) + '\n';
        csv_parse(&parser, line.data(), line.size(), addCell, end, &record);
    }
    if (!record.isWhole)
        return std::nullopt;
    rest = further;
    return record.cells;
}

void CellFormats::noteNumber(const QString &cell)
{
    const bool withPoint = numberWith(cell, '.').has_value();
    const bool withComma = numberWith(cell, ',').has_value();
    m_hasDecimalPoint |= withPoint && !withComma;
    m_hasDecimalComma |= withComma && !withPoint;
}

void CellFormats::noteDate(const QString &cell)
{
    if (timeIn(cell).isValid())
        return;
    const bool dayFirst = localDateIn(cell, true).isValid();
    const bool monthFirst = localDateIn(cell, false).isValid();
    m_hasDayFirst |= dayFirst && (!monthFirst || cell.contains('.'));
    m_hasMonthFirst |= monthFirst && !dayFirst;
}

std::optional<double> CellFormats::number(const QString &cell, const QString &column) const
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
    // If commas separate the cells, a lone point must be the decimal mark.
    if (m_separator == ',' && !m_hasDecimalComma && !cell.contains(','))
        return withPoint;
    throw BadRecord{
        column,
        Text::tr("%1 may be %2 or %3, and the other numbers do not tell which; "
                 "save the file with one decimal mark and no thousands separators")
            .arg(cell, QString::number(*withPoint, 'g', 15), QString::number(*withComma, 'g', 15))};
}

std::optional<double> CellFormats::size(const QString &cell, const QString &column) const
{
    CellFormats wary = *this;
    wary.m_hasDecimalPoint &= m_hasDecimalComma || !cell.contains('.');
    return wary.number(cell, column);
}

QDateTime CellFormats::date(const QString &cell) const
{
    if (QDateTime iso = timeIn(cell); iso.isValid())
        return iso;
    QDateTime date = localDateIn(cell, m_hasDayFirst);
    const bool isOpen =
        m_hasDayFirst == m_hasMonthFirst && date != localDateIn(cell, !m_hasDayFirst);
    return isOpen ? QDateTime() : date;
}

} // namespace ks
