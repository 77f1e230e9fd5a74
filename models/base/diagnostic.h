#pragma once

#include <QString>

namespace ks {

enum class Severity : std::uint8_t {
    Note,    ///< Nothing is wrong with the file, but the user should know.
    Warning, ///< The input breaks a rule, but was loaded all the same.
    Error    ///< Something was left out, or cannot be trusted.
};

/// A message about an input: its file, the place in it, and the cause.
struct Diagnostic {
    Severity severity = Severity::Error;
    QString file;
    qint64 line = 0; ///< 0 where the message is about the whole file.
    QString field;   ///< A path such as `run.spec.status`, if any.
    QString cause;

    /// Returns `file:line: error: field: cause`.
    QString toString() const;
};

/// Returns `note`, `warning` or `error`, untranslated.
const char *nameOf(Severity severity);

} // namespace ks
