#pragma once

#include "models/items/roles.h"

#include <QColor>
#include <QIcon>
#include <array>

class QLabel;
class QWidget;

namespace ks {

/// Published figures are blue and the user's own are orange, a pair that colour-blind people can
/// tell apart. The series follow Okabe and Ito's palette for the same reason.
struct Colours {
    QColor window, base, alternate, line, selection;
    QColor accent, onAccent, soft, medium, muted, local;
    std::array<QColor, 5> tones; ///< In the order of Tone. Each has a contrast of 4.5 on `base`.
    std::array<QColor, 8> series;

    const QColor &of(Tone tone) const { return tones[static_cast<std::size_t>(tone)]; }
};

const Colours &lightColours();
/// Returns the colours of the theme in use.
const Colours &colours();

/// Sets the style and the palette of the whole application: `light`, `dark`, or for any other
/// name whichever the system has. Widgets that exist keep some of their colours.
void applyTheme(const QString &name = {});

QIcon programIcon();
/// Returns an icon from resources/icons, in the colour of ordinary or a primary button's text.
QIcon toolIcon(const QString &name, bool isOnAccent = false);

/// Returns a label that wraps, can be copied from, and never takes its text for HTML.
QLabel *plainLabel(QWidget *parent, Tone tone = Tone::Normal);
void setTone(QLabel *label, Tone tone);

} // namespace ks
