#pragma once

#include "models/present/figures.h"

#include <QColor>
#include <QFont>
#include <QIcon>
#include <array>

namespace ks {

/// Published figures are blue and the user's own are orange, a pair that colour-blind people can
/// tell apart. Green and red mean only better and worse, so no series has them.
struct Colours {
    QColor window, base, line, border, selection;
    QColor accent, onAccent, medium, muted, local;
    std::array<QColor, 7> tones; ///< In the order of Tone. Each has a contrast of 4.5 on `base`.
    std::array<QColor, 8> series;

    const QColor &of(Tone tone) const { return tones[static_cast<std::size_t>(tone)]; }
    /// Returns `base` with a little of the colour in it.
    QColor tinted(const QColor &colour, float part = 0.1F) const;
};

const Colours &lightColours();
/// Returns the colours of the theme in use.
const Colours &colours();

enum class TextStyle : std::uint8_t { Body, Strong, Small, SmallStrong, Heading, Title, Headline };

QFont fontOf(TextStyle style);

/// Sets the style, font and palette of the whole application: `light`, `dark`, or for any other
/// name whichever the system has. Widgets that exist keep some of their colours.
void applyTheme(const QString &name = {});

QIcon programIcon();
/// Returns an icon from resources/icons, in the colour of ordinary or a primary button's text.
QIcon toolIcon(const QString &name, bool isOnAccent = false);

} // namespace ks
