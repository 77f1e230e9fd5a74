#pragma once

#include "models/rerun/starter/starting_files.h"
#include "models/session/workspace.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace ks {

/// Asks what a kernel solves and where its file is, writes the files that are missing, and shows
/// the kernel's page. It runs nothing, and replaces no file.
class NewKernelDialog : public QDialog {
    Q_OBJECT

public:
    /// The dialog first offers the selected run if `beatsRun` is set, and otherwise an own problem.
    NewKernelDialog(Workspace &workspace, bool beatsRun, QWidget *parent);

    /// Takes a file as the problem if it is one, and else as the kernel.
    void offerFile(const QString &path);
    void accept() override;

private:
    QLineEdit *addPath(const QString &name, const QString &label, const QString &filter);
    KernelLanguage language() const;
    bool isForRun() const;
    QString problem() const;
    void suggestFile();
    void explain();

    Workspace &m_workspace;
    CatalogPtr m_catalog; ///< This keeps the run alive.
    std::optional<Run> m_run;
    QString m_folder;
    QFormLayout *m_form;
    QComboBox *m_subject, *m_language;
    QLineEdit *m_problem = nullptr, *m_file = nullptr;
    QLabel *m_outlook;
    QPushButton *m_create = nullptr;
};

} // namespace ks
