#include "views/style/card.h"

#include "views/style/theme.h"

#include <QPainter>

namespace ks {

void CardFrame::setTint(Tone tone)
{
    m_tint = tone;
    update();
}

void CardFrame::setOutlined(bool isOutlined)
{
    m_isOutlined = isOutlined;
    update();
}

void CardFrame::paintEvent(QPaintEvent *)
{
    const Colours &theme = colours();
    const bool isPlain = m_tint == Tone::Normal;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(isPlain ? theme.base : theme.tinted(theme.of(m_tint), 0.06F));
    painter.setPen(m_isOutlined ? theme.accent
                   : isPlain    ? theme.line
                                : theme.tinted(theme.of(m_tint), 0.3F));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace ks
