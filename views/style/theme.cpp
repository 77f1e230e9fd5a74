#include "views/style/theme.h"

#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>
#include <QToolTip>
#include <atomic>

namespace ks {
namespace {

constexpr QColor rgb(QRgb value)
{
    return {qRed(value), qGreen(value), qBlue(value)};
}

// clang-format off
constexpr Colours light = {
    rgb(0xf4f5f7), rgb(0xffffff), rgb(0xf8f9fb), rgb(0xdce0e5), rgb(0xcfe6f6),
    rgb(0x0067a5), rgb(0xffffff), rgb(0xa6cbe3), rgb(0x5b9fcb), rgb(0xa9b1bb), rgb(0xd55e00),
    {rgb(0x1c2127), rgb(0x5a6573), rgb(0x00714f), rgb(0x915500), rgb(0xb3261e)},
    {rgb(0x0072b2), rgb(0xe69f00), rgb(0x009e73), rgb(0xcc79a7), rgb(0x56b4e9), rgb(0xd55e00), rgb(0x4a4f57), rgb(0xb8ac1c)}};
constexpr Colours dark = {
    rgb(0x22262c), rgb(0x181b20), rgb(0x1c2026), rgb(0x363c45), rgb(0x1d3f59),
    rgb(0x5cb3ee), rgb(0x0e1a24), rgb(0x2f5674), rgb(0x3f83b4), rgb(0x68727f), rgb(0xf58a3c),
    {rgb(0xe3e7ec), rgb(0x9da8b5), rgb(0x56cba0), rgb(0xe9b44c), rgb(0xff8f85)},
    {rgb(0x4a9fe0), rgb(0xe69f00), rgb(0x1fbf93), rgb(0xdb8db9), rgb(0xa5dcf7), rgb(0xf0762b), rgb(0xc3c9d1), rgb(0xf0e442)}};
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
    palette.setColor(QPalette::AlternateBase, theme.alternate);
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

constexpr const char *styleSheet = R"(
    QToolBar { border: 0; border-bottom: 1px solid %2; padding: 4px 6px; spacing: 6px; }
    QToolBar QToolButton { padding: 3px 8px; }
    QLineEdit#search { border: 1px solid %2; border-radius: 4px; padding: 4px 6px; }
    QLineEdit#search:focus { border-color: %1; }
    QToolButton[primary="true"], QPushButton[primary="true"] {
        background: %1; color: %5; border: 0; border-radius: 4px; padding: 5px 14px; }
    QToolButton[primary="true"]:hover, QPushButton[primary="true"]:hover,
    QPushButton[primary="true"]:focus { background: %4; }
    QToolButton[primary="true"]:disabled, QPushButton[primary="true"]:disabled {
        background: %2; color: %3; }
    QToolButton[small="true"] { border: 1px solid %2; border-radius: 3px; padding: 1px 4px; }
    QToolButton[small="true"]:hover, QToolButton[small="true"]:focus { border-color: %1; }
    QToolButton[small="true"]:checked { background: %6; }
    QToolButton[chip="true"] { color: %3; border: 0; border-radius: 9px; padding: 2px 3px; }
    QToolButton[chip="true"]:hover, QToolButton[chip="true"]:focus { background: %2; }
    QToolButton[chip="true"]:checked { color: %1; background: %6; }
    QToolButton::menu-indicator { image: none; }
    QCheckBox::indicator { width: 10px; height: 10px;
        border: 1px solid %7; border-radius: 2px; background: palette(base); }
    QCheckBox::indicator:checked { border-color: %1; background: %1; }
    QCheckBox:focus { color: %1; }
    QMenu { background: palette(window); border: 1px solid %7; }
    QMenu::item:selected { background: %6; color: palette(text); }
    QMenu::item:disabled { color: %7; }
    QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
    QSplitter::handle { background: %2; }
    QHeaderView::section { background: palette(window); color: %3; border: 0;
        border-bottom: 1px solid %2; padding: 3px 6px; }
    QTabWidget::pane { border: 0; border-top: 1px solid %2; background: palette(base); }
    QTabBar::tab { color: %3; border: 0; border-bottom: 2px solid transparent; padding: 5px 10px; }
    QTabBar::tab:selected { color: %1; border-bottom-color: %1; }
    QTabBar::tab:focus { background: %6; }
    QProgressBar { border: 0; background: %2; max-height: 4px; }
    QProgressBar::chunk { background: %1; }
    QScrollBar { background: transparent; border: 0; margin: 0; }
    QScrollBar:vertical { width: 10px; }
    QScrollBar:horizontal { height: 10px; }
    QScrollBar::handle { background: %7; border-radius: 3px; margin: 2px; }
    QScrollBar::handle:vertical { min-height: 28px; }
    QScrollBar::handle:horizontal { min-width: 28px; }
    QScrollBar::handle:hover { background: %3; }
    QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
    QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
    QStatusBar { border-top: 1px solid %2; }
    QStatusBar::item { border: 0; }
)";

} // namespace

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
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(colours()));
    QToolTip::setPalette(QApplication::palette());
    qApp->setStyleSheet(QString(styleSheet)
                            .arg(colours().accent.name(), colours().line.name(),
                                 colours().of(Tone::Quiet).name(),
                                 colours().accent.darker(125).name(), colours().onAccent.name(),
                                 colours().selection.name(), colours().muted.name()));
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

QLabel *plainLabel(QWidget *parent, Tone tone)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    setTone(label, tone);
    return label;
}

void setTone(QLabel *label, Tone tone)
{
    label->setStyleSheet("QLabel { color: " + colours().of(tone).name() + " }");
}

} // namespace ks
