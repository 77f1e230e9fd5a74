#pragma once

// CSV as programs and spreadsheets write it.

#include "models/import/text/json_text.h"

#include <QDateTime>
#include <QStringList>

namespace ks {

/// Removes the first record and returns its cells, trimmed. If a quote does not close within a few
/// lines, it returns nullopt and removes only the first line.
std::optional<QStringList> takeCsvRecord(TextPiece &rest, char separator);

/// How a file writes its numbers and dates. `1.234` and `01/02/2024` each have two readings, so
/// the file's other cells decide, and where they do not, nothing is guessed.
class CellFormats {
public:
    explicit CellFormats(char separator) : m_separator(separator) {}

    void noteNumber(const QString &cell);
    void noteDate(const QString &cell);

    /// Returns nullopt for an empty cell or `nan`. Throws BadRecord for any other non-number.
    std::optional<double> number(const QString &cell, const QString &column) const;
    /// As number(), for a value that is usually whole: other cells' points do not settle `4.096`.
    std::optional<double> size(const QString &cell, const QString &column) const;
    /// Returns an invalid date if the cell holds none, or an ambiguous one.
    QDateTime date(const QString &cell) const;

private:
    char m_separator;
    bool m_hasDecimalPoint = false;
    bool m_hasDecimalComma = false;
    bool m_hasDayFirst = false;
    bool m_hasMonthFirst = false;
};

} // namespace ks
