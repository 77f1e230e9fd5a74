#pragma once

#include <QString>

namespace ks {

/// Returns whether the character could steer a terminal or change the direction of text.
bool isControl(QChar c);
/// Replaces each control character with a space or U+FFFD.
QString printable(QString text);
/// Replaces each control character in JSON text with a `\u` escape.
QString printableJson(QString json);

} // namespace ks
