#include "views/theme.h"

#include <QApplication>
#include <QLabel>
#include <QPalette>
#include <array>

namespace ks {

void applyTheme()
{
    const QColor window(0xf4, 0xf5, 0xf7);
    QPalette palette(window, window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colourOf(Tone::Normal));
        palette.setColor(QPalette::Disabled, role, QColor(0x9a, 0xa1, 0xa9));
    }
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::AlternateBase, QColor(0xf8, 0xf9, 0xfb));
    palette.setColor(QPalette::PlaceholderText, colourOf(Tone::Quiet));
    palette.setColor(QPalette::Highlight, colours::accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);

    qApp->setStyleSheet(QString(R"(
        QToolBar { border: 0; border-bottom: 1px solid %2; padding: 4px 6px; spacing: 6px; }
        QToolBar QToolButton { padding: 3px 8px; }
        QLineEdit { border: 1px solid %2; border-radius: 4px; padding: 4px 6px; }
        QLineEdit:focus { border-color: %1; }
        QToolButton[primary="true"], QPushButton[primary="true"] {
            background: %1; color: white; border: 0; border-radius: 4px; padding: 5px 14px; }
        QToolButton[primary="true"]:hover, QPushButton[primary="true"]:hover,
        QPushButton[primary="true"]:focus { background: %4; }
        QToolButton[primary="true"]:disabled, QPushButton[primary="true"]:disabled {
            background: %2; color: %3; }
        QSplitter::handle { background: %2; }
        QHeaderView::section { background: palette(window); color: %3; border: 0;
            border-bottom: 1px solid %2; padding: 3px 6px; }
        QTabWidget::pane { border: 0; border-top: 1px solid %2; background: white; }
        QTabBar::tab { color: %3; border: 0; border-bottom: 2px solid transparent; padding: 5px 12px; }
        QTabBar::tab:selected { color: %1; border-bottom-color: %1; }
        QProgressBar { border: 0; background: %2; max-height: 4px; }
        QProgressBar::chunk { background: %1; }
        QStatusBar { border-top: 1px solid %2; }
        QStatusBar::item { border: 0; }
    )")
                            .arg(colours::accent.name(), colours::line.name(),
                                 colourOf(Tone::Quiet).name(), colours::accent.darker(125).name()));
}

QColor colourOf(Tone tone)
{
    // In the order of Tone. Each has a contrast of 4.5 or more on white.
    constexpr std::array<QRgb, 5> values = {0x1c2127, 0x5f6b7a, 0x00714f, 0x9a5b00, 0xb3261e};
    return {values[static_cast<std::size_t>(tone)]};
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
    label->setStyleSheet("QLabel { color: " + colourOf(tone).name() + " }");
}

} // namespace ks
