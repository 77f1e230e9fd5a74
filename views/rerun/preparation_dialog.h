#pragma once

#include "models/session/rerun_controller.h"

#include <QDialog>

class QProgressBar;
class QPushButton;

namespace ks {

class RichTextView;

/// Stands while a controller downloads, shows where the code comes from, and asks before it is run.
class PreparationDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens a dialog over `parent` whenever the controller prepares a request.
    static void serve(RerunController &controller, QWidget *parent);

private:
    PreparationDialog(RerunController &controller, QWidget *parent);
    void ask(const Preparation &preparation, bool hasSandbox);

    RichTextView *m_page;
    QProgressBar *m_progress;
    QPushButton *m_run = nullptr;
};

} // namespace ks
