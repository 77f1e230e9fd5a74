#pragma once

#include <QWidget>

class QToolButton;

namespace ks {

/// A link that shows or hides a widget under it.
class Fold : public QWidget {
    Q_OBJECT

public:
    /// The fold takes the content over, and starts closed.
    Fold(const QString &name, QWidget *content, QWidget *parent);

    void setTitle(const QString &title);
    bool isOpen() const { return !m_content->isHidden(); }
    void setOpen(bool open);

Q_SIGNALS:
    void toggled();

private:
    QToolButton *m_link;
    QWidget *m_content;
    QString m_title;
};

} // namespace ks
