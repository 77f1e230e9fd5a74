#pragma once

#include "models/rerun/plan/size_choice.h"
#include "models/session/candidate_watcher.h"
#include "models/session/workspace.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QToolButton;

namespace ks {

/// The Rerun panel's controls for work on a kernel: sizes, a breakdown, a new file, watching it,
/// and going back to an earlier version.
class KernelBar : public QWidget {
    Q_OBJECT

public:
    KernelBar(Workspace &workspace, QWidget *parent);

    /// Empty for none.
    void setCandidate(const QString &path);
    /// One for each size of a range. Throws PlanError.
    std::vector<RerunOptions> stepsOf(RerunOptions options) const;
    /// Asks where to save a starting file for the run's workload.
    void makeKernelFor(const Run &run);
    QAction *newKernelAction() const { return m_new; }

Q_SIGNALS:
    void changed();
    void kernelMade(const QString &path);
    /// While it is watched.
    void candidateSaved();

private:
    void followSelection();
    void restore();

    Workspace &m_workspace;
    QString m_candidate;
    CandidateWatcher m_watcher;
    QLineEdit *m_sizes;
    QCheckBox *m_breakdown;
    QCheckBox *m_watch;
    QAction *m_new;
    QToolButton *m_restore;
};

} // namespace ks
