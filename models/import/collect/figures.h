#pragma once

// Reading the single values of other tools' results.

#include "models/import/collect/collector.h"

#include <QDateTime>
#include <functional>

namespace ks {

/// Thrown where one record cannot be used.
struct BadRecord {
    QString field; ///< Within the record.
    QString cause;
};

/// Runs `read` for one record, so that a BadRecord, or a key that it has twice, costs only that.
void readRecord(Collector &collector, JsonValue record, const QString &field,
                const std::function<void()> &read);

/// A number, or one written as text. Nothing for a missing one, null, NaN or an infinity.
/// Throws BadRecord for anything else.
std::optional<double> figureOf(JsonValue value, const QString &field);
/// In nanoseconds. Throws BadRecord for a time that is negative or longer than a day.
std::optional<double> checkedTime(std::optional<double> amount, double nsPerUnit,
                                  const QString &field);
inline std::optional<double> timeOf(JsonValue value, double nsPerUnit, const QString &field)
{
    return checkedTime(figureOf(value, field), nsPerUnit, field);
}
/// Throws BadRecord unless it is a whole number from 0 up, or missing.
std::optional<std::int64_t> countOf(JsonValue value, const QString &field);
/// Throws BadRecord for a unit that is not one of time.
double nanosecondsPer(const QString &unit, const QString &field);
/// Throws BadRecord where it is missing or empty.
QString requiredText(JsonValue value, const QString &field);
/// The last part of a path, of Windows too.
QString programName(std::string_view path);
/// Stands for the folder in such a path. Empty where it names none.
QString programFolder(std::string_view path);
/// The commit that a member of a file's context states, as `GIT_COMMIT_HASH` does. Empty for any
/// other member.
QString commitIn(const QString &key, const QString &value);
/// Text as it is, and any other value as JSON.
QString spelled(JsonValue value);
/// An ISO 8601 time, also with a space for the `T`, or as in 2026/03/05-14:30:00. One with no zone
/// is taken as UTC.
QDateTime timeIn(const QString &text);
/// As timeIn(), with a warning where a value is given and is no date.
QDateTime dateOf(Collector &collector, JsonValue value, const QString &field);
/// For a format that states no date: the one in the file's name, or else in that of one of the two
/// folders above it, such as 2026-03-05, 20260305 or 2026-03-05T14-30. Invalid without one, and
/// where a name has two.
QDateTime dateInPath(const QString &path);

} // namespace ks
