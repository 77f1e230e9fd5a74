#include "views/style/labels.h"

#include "models/items/roles.h"
#include "views/style/shortening.h"

#include <QDesktopServices>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace ks {

QLabel *plainLabel(QWidget *parent, Tone tone, TextStyle style)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    // A long word from a file must not widen the window.
    label->setMinimumWidth(1);
    label->setFont(fontOf(style));
    setTone(label, tone);
    return label;
}

void setTone(QWidget *widget, Tone tone)
{
    QPalette palette = widget->palette();
    for (const QPalette::ColorGroup group : {QPalette::Active, QPalette::Inactive}) {
        for (const QPalette::ColorRole role :
             {QPalette::WindowText, QPalette::ButtonText, QPalette::Text})
            palette.setColor(group, role, colours().of(tone));
    }
    widget->setPalette(palette);
}

bool opensInBrowser(const QUrl &url)
{
    // A user name before the host is a trick that makes an address look like another.
    return url.isValid() && url.scheme() == "https" && !url.host().isEmpty() &&
           url.userInfo().isEmpty();
}

LineLabel::LineLabel(QWidget *parent, Tone tone, TextStyle style) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setFont(fontOf(style));
    setTone(this, tone);
}

void LineLabel::setLink(const QString &address)
{
    const QUrl url(address, QUrl::StrictMode);
    m_link = opensInBrowser(url) ? url : QUrl();
    setFocusPolicy(m_link.isEmpty() ? Qt::NoFocus : Qt::TabFocus);
    setCursor(m_link.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    setAccessibleDescription(m_link.toString(QUrl::FullyEncoded));
}

bool LineLabel::event(QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    const bool isClick = event->type() == QEvent::MouseButtonPress &&
                         static_cast<QMouseEvent *>(event)->button() == Qt::LeftButton;
    if (!m_link.isEmpty() && (isClick || key == Qt::Key_Return || key == Qt::Key_Space)) {
        QDesktopServices::openUrl(m_link);
        return true;
    }
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() || sizeHint().width() <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void LineLabel::paintEvent(QPaintEvent *)
{
    const QRect area = contentsRect();
    const QString line = text().replace('\n', ' ');
    QFont face = font();
    if (const int wanted = fontMetrics().horizontalAdvance(line);
        m_shrinks && wanted > area.width())
        face.setPixelSize(
            static_cast<int>(fontInfo().pixelSize() * std::max(0.5, 0.97 * area.width() / wanted)));
    QPainter painter(this);
    face.setUnderline(hasFocus());
    painter.setFont(face);
    painter.setPen(m_link.isEmpty() ? palette().windowText().color() : colours().accent);
    painter.drawText(area, static_cast<int>(alignment()),
                     elided(line, painter.fontMetrics(), Qt::ElideRight, area.width() + 1));
}

} // namespace ks
