#pragma once

#include "models/session/workspace.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QToolButton;

namespace ks {

/// A rerun's controls for work on a kernel: sizes, a breakdown, a new file, watching it,
/// and going back to an earlier version.
class KernelBar : public QWidget {
    Q_OBJECT

public:
    KernelBar(Workspace &workspace, QWidget *parent);

    /// An empty path stands for no candidate.
    void setCandidate(const QString &path);
    /// Adds the bar's choices to the options, and returns what is wrong with the sizes.
    std::optional<Fact> addTo(RerunOptions &options) const;
    /// Asks where to save a starting file for the run's workload.
    void makeKernelFor(const Run &run);

Q_SIGNALS:
    void changed();
    void kernelMade(const QString &path);
    /// The path is empty when nothing is to be watched.
    void watchChanged(const QString &path);

private:
    void followSelection();
    void restore();

    Workspace &m_workspace;
    QString m_candidate;
    QLineEdit *m_sizes;
    QCheckBox *m_breakdown;
    QCheckBox *m_watch;
    QToolButton *m_restore;
};

} // namespace ks
