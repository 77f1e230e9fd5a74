#include "models/base/printable.h"

#include <algorithm>

namespace ks {

bool isControl(QChar c)
{
    const char16_t code = c.unicode();
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x202a && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

QString printable(QString text)
{
    for (QChar &c : text) {
        if (isControl(c))
            c = c.isSpace() ? QChar(' ') : QChar(QChar::ReplacementCharacter);
    }
    return text;
}

QString printableJson(QString json)
{
    // The JSON writer has already escaped the characters below 0x20.
    const auto isLeftRaw = [](QChar c) { return c.unicode() >= 0x20 && isControl(c); };
    if (std::ranges::none_of(std::as_const(json), isLeftRaw))
        return json;
    QString escaped;
    for (const QChar c : std::as_const(json))
        escaped += isLeftRaw(c) ? QString::asprintf("\\u%04x", c.unicode()) : QString(c);
    return escaped;
}

} // namespace ks
