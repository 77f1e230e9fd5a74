#include "views/style/theme.h"

#include "views/style/flat_style.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>
#include <QToolTip>
#include <atomic>
#include <cmath>

namespace ks {
namespace {

constexpr QColor rgb(QRgb value)
{
    return {qRed(value), qGreen(value), qBlue(value)};
}

// clang-format off
constexpr Colours light = {
    rgb(0xf7f8fa), rgb(0xffffff), rgb(0xe2e5ea), rgb(0xcfd4dc), rgb(0xe9f0fc),
    rgb(0x2563c9), rgb(0xffffff), rgb(0x93a5c4), rgb(0xa6aebb), rgb(0xd9660f),
    {rgb(0x1b2230), rgb(0x646d7e), rgb(0x147644), rgb(0x805b00), rgb(0xc42b3a), rgb(0x2563c9), rgb(0xb04f08)},
    {rgb(0x2563c9), rgb(0x8a5cc7), rgb(0x1794a8), rgb(0x4a5468), rgb(0xc557a0), rgb(0x9a7b2f), rgb(0x6ea8f0), rgb(0x93a5c4)}};

constexpr Colours dark = {
    rgb(0x1b1f27), rgb(0x14171d), rgb(0x2b313c), rgb(0x3d4554), rgb(0x1d2c47),
    rgb(0x6ea3f5), rgb(0x0d1420), rgb(0x7689ad), rgb(0x5b6474), rgb(0xf28b3c),
    {rgb(0xe4e8ef), rgb(0x9aa4b5), rgb(0x52c98b), rgb(0xe0b84f), rgb(0xff8790), rgb(0x6ea3f5), rgb(0xf28b3c)},
    {rgb(0x6ea3f5), rgb(0xb591ec), rgb(0x3fc0d4), rgb(0xc3cad6), rgb(0xe888c6), rgb(0xc9ab5e), rgb(0xb0d0fb), rgb(0x7486a6)}};
// clang-format on

// This is atomic, as pages are also made on worker threads.
std::atomic<const Colours *> current = &light;

QPalette paletteOf(const Colours &theme)
{
    QPalette palette(theme.window, theme.window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.of(Tone::Normal));
        palette.setColor(QPalette::Disabled, role, theme.muted);
    }
    palette.setColor(QPalette::Base, theme.base);
    palette.setColor(QPalette::ToolTipBase, theme.base);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::PlaceholderText, theme.of(Tone::Quiet));
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

/// The icon is drawn here, as Qt's plugin for SVG icons may not be installed.
QPixmap drawnIcon(const QString &name, int side, const QColor &ink)
{
    QFile file(":/icons/" + name + ".svg");
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    if (file.open(QIODevice::ReadOnly))
        QSvgRenderer(file.readAll().replace("currentColor", ink.name().toLatin1()))
            .render(&painter);
    return picture;
}

/// Qt gives a family of this name where the desktop has chosen none.
constexpr const char *unnamedFamily = "Sans Serif";

QFont bodyFont()
{
    QFont font = QApplication::font();
    if (font.family() == unnamedFamily) {
        font.setFamilies({"Inter", unnamedFamily});
        font.setPixelSize(13);
        // Inter would otherwise show the x of a name such as sgemm_32x32 as a times sign.
        font.setStyleStrategy(QFont::PreferNoShaping);
    }
    return font;
}

} // namespace

QColor Colours::tinted(const QColor &colour, float part) const
{
    return QColor::fromRgbF(std::lerp(base.redF(), colour.redF(), part),
                            std::lerp(base.greenF(), colour.greenF(), part),
                            std::lerp(base.blueF(), colour.blueF(), part));
}

QFont fontOf(TextStyle style)
{
    // These are the sizes in pixels for a body of 13.
    constexpr std::array sizes = {13, 13, 12, 12, 15, 18, 30};
    QFont font = QApplication::font();
    const double scale = sizes[static_cast<std::size_t>(style)] / 13.0;
    if (font.pixelSize() > 0)
        font.setPixelSize(qRound(scale * font.pixelSize()));
    else
        font.setPointSizeF(scale * font.pointSizeF());
    if (style != TextStyle::Body && style != TextStyle::Small)
        font.setWeight(style >= TextStyle::Title ? QFont::Bold : QFont::DemiBold);
    return font;
}

const Colours &lightColours()
{
    return light;
}

const Colours &colours()
{
    return *current;
}

void applyTheme(const QString &name)
{
    // The system's palette is read only once, before our own has replaced it.
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    current = name == "dark" || (name != "light" && systemIsDark) ? &dark : &light;
    QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(paletteOf(colours()));
    QApplication::setFont(bodyFont());
    QToolTip::setPalette(QApplication::palette());
}

QIcon programIcon()
{
    return drawnIcon("kernelscope", 128, {});
}

QIcon toolIcon(const QString &name, bool isOnAccent)
{
    QIcon icon(drawnIcon(name, 48, isOnAccent ? colours().onAccent : colours().of(Tone::Normal)));
    icon.addPixmap(drawnIcon(name, 48, colours().of(Tone::Quiet)), QIcon::Disabled);
    return icon;
}

} // namespace ks
