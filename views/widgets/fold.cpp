#include "views/widgets/fold.h"

#include "views/style/controls.h"
#include "views/style/labels.h"

#include <QBoxLayout>
#include <QToolButton>

namespace ks {

Fold::Fold(const QString &name, QWidget *content, QWidget *parent)
    : QWidget(parent), m_link(addButton(this, name, {}, [this] { setOpen(!isOpen()); })),
      m_content(content)
{
    m_link->setProperty("plain", true);
    setTone(m_link, Tone::Published);
    QBoxLayout *layout = tightLayout(QBoxLayout::TopToBottom, this);
    layout->setSpacing(4);
    layout->addWidget(m_link, 0, Qt::AlignLeft);
    layout->addWidget(content);
    content->hide();
}

void Fold::setTitle(const QString &title)
{
    m_title = title;
    m_link->setText((isOpen() ? "▾ " : "▸ ") + title);
    m_link->setAccessibleName(isOpen() ? tr("Hide: %1").arg(title) : tr("Show: %1").arg(title));
}

void Fold::setOpen(bool open)
{
    if (open == isOpen())
        return;
    m_content->setVisible(open);
    setTitle(m_title);
    Q_EMIT toggled();
}

} // namespace ks
