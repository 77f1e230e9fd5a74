#pragma once

#include "models/session/rerun_session.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace ks {

/// Edits this machine's Python and checkout, and the other machines. It deletes itself.
class TargetsDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts with the target of that name, or with this machine if the name is empty.
    TargetsDialog(RerunSession &session, const QString &name, QWidget *parent);

private:
    QFormLayout *makeForm();
    void showTarget(int row);
    void takeEdits();
    void add();
    void remove();
    void test();
    void showAnswer(const RunnerAnswer &answer);
    void tell(const QString &text, bool isBad);
    bool save();

    std::vector<Target> m_targets; ///< This machine comes first.
    RunnerProcess m_probe;
    QListWidget *m_list;
    QLineEdit *m_name, *m_via, *m_runner, *m_python, *m_checkout;
    QSpinBox *m_gpus, *m_jobs;
    QPushButton *m_remove;
    QLabel *m_answer;
    QFormLayout *m_form = nullptr;
};

} // namespace ks
