#pragma once

#include "models/base/latest_job.h"
#include "models/session/workspace.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace ks {

/// A bar above the tables that offers a next step: the public catalog in place of the sample, or
/// the nearest shapes when a search for sizes finds nothing.
class OfferBar : public QWidget {
    Q_OBJECT

public:
    OfferBar(Workspace &workspace, QWidget *parent);

private:
    void refresh();
    QPushButton *addButton(const QString &name,
                           const std::function<void(const QPushButton &)> &effect);

    Workspace &m_workspace;
    QBoxLayout *m_row;
    QLabel *m_text;
    QPushButton *m_catalog = nullptr;
    std::vector<QPushButton *> m_shapes;
    LatestJob m_job{this};
};

} // namespace ks
