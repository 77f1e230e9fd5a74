#pragma once

#include "models/items/roles.h"

#include <QColor>

class QLabel;
class QWidget;

namespace ks {

/// Sets the style and the palette of the whole application.
void applyTheme();

/// Published figures are blue and the user's own are orange, a pair that colour-blind people can
/// tell apart.
namespace colours {
inline constexpr QColor accent(0x00, 0x67, 0xa5);
inline constexpr QColor accentSoft(0xb4, 0xd3, 0xe8);
inline constexpr QColor local(0xd5, 0x5e, 0x00);
inline constexpr QColor line(0xdc, 0xe0, 0xe5);
} // namespace colours

QColor colourOf(Tone tone);

/// A label that never takes its text for HTML, wraps, and can be copied from.
QLabel *plainLabel(QWidget *parent, Tone tone = Tone::Normal);
void setTone(QLabel *label, Tone tone);

} // namespace ks
