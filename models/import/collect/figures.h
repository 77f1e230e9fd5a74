#pragma once

// These read single values from other tools' results.

#include "models/import/collect/collector.h"

#include <QDateTime>
#include <functional>

namespace ks {

/// Thrown where one record cannot be used.
struct BadRecord {
    QString field; ///< The field's path within the record.
    QString cause;
};

/// Calls `read`. A BadRecord or a duplicate key is reported, and skips only this record.
void readRecord(Collector &collector, JsonValue record, const QString &field,
                const std::function<void()> &read);

/// Reads a number, which may be written as text. Returns nullopt for a missing value, null, NaN or
/// an infinity. Throws BadRecord for anything else.
std::optional<double> figureOf(JsonValue value, const QString &field);
/// Converts to nanoseconds. Throws BadRecord for a time that is negative or longer than a day.
std::optional<double> checkedTime(std::optional<double> amount, double nsPerUnit,
                                  const QString &field);
inline std::optional<double> timeOf(JsonValue value, double nsPerUnit, const QString &field)
{
    return checkedTime(figureOf(value, field), nsPerUnit, field);
}
/// Throws BadRecord unless the value is missing or a whole number from 0 up.
std::optional<std::int64_t> countOf(JsonValue value, const QString &field);
/// Throws BadRecord for a unit that is not one of time.
double nanosecondsPer(const QString &unit, const QString &field);
/// Throws BadRecord if the text is missing or empty.
QString requiredText(JsonValue value, const QString &field);
/// Returns the last part of a POSIX or Windows path.
QString programName(std::string_view path);
/// Returns a pseudonym for the folder in such a path, or an empty string if it has none.
QString programFolder(std::string_view path);
/// Returns `value` if it is a commit hash under a key such as `GIT_COMMIT_HASH`, and otherwise an
/// empty string.
QString commitIn(const QString &key, const QString &value);
/// Returns text as it is, and any other value as JSON.
QString spelled(JsonValue value);
/// Parses an ISO 8601 time, also with a space for the `T`, or as in 2026/03/05-14:30:00. A time
/// with no zone is taken as UTC.
QDateTime timeIn(const QString &text);
/// As timeIn(), but warns if a value is given that is not a date.
QDateTime dateOf(Collector &collector, JsonValue value, const QString &field);
/// Finds a date such as 2026-03-05, 20260305 or 2026-03-05T14-30 in the file's name, or else in the
/// name of one of the two folders above it. The result is invalid if there is none, or if a name
/// has two.
QDateTime dateInPath(const QString &path);

} // namespace ks
