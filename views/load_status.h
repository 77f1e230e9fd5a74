#pragma once

#include "models/catalog/catalog.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace ks {

/// The status bar's content: what is open, or how far loading has come.
class LoadStatus : public QWidget {
    Q_OBJECT

public:
    explicit LoadStatus(QWidget *parent);

    void showProgress(int step);
    void showCatalog(const Catalog &catalog);
    void showMessage(const QString &text);

Q_SIGNALS:
    void cancelRequested();

private:
    QLabel *m_text;
    QProgressBar *m_progress;
    QToolButton *m_cancel;
};

} // namespace ks
