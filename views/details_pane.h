#pragma once

#include "views/text_page.h"

#include <QTabWidget>

class QPlainTextEdit;

namespace ks {

/// Everything that a run's page shows, and its manifests.
class DetailsPane : public QTabWidget {
    Q_OBJECT

public:
    /// `copyActions` become a menu beside the tabs.
    DetailsPane(const QList<QAction *> &copyActions, QWidget *parent);

    void showRun(const std::optional<Run> &run);

private:
    PageView *m_page;
    QPlainTextEdit *m_manifest;
};

} // namespace ks
