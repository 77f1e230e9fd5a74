#pragma once

#include <QString>

namespace ks {

enum Role : std::uint16_t {
    /// The number behind a cell's text.
    RawValueRole = Qt::UserRole,
    /// A Tone, which a view turns into a colour.
    ToneRole,
    /// True for names, which often differ only at their end. Figures are cut at the end instead:
    /// the tail of a number would read as another number.
    ElideMiddleRole
};

enum class Tone : std::uint8_t { Normal, Quiet, Good, Warning, Bad };

/// A tooltip that shows the text as it is. Qt would take markup in it for HTML.
inline QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? QString()
                          : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace ks
