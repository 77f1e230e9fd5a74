#pragma once

#include "models/session/workspace.h"

#include <QWidget>

class QBoxLayout;

namespace ks {

/// Says what can be done here, while nothing but the sample is open.
class Welcome : public QWidget {
    Q_OBJECT

public:
    Welcome(Workspace &workspace, QWidget *parent);

private:
    void addCard(const QString &title, const QString &text, const QList<QWidget *> &buttons);

    QBoxLayout *m_row;
};

} // namespace ks
